gridjudge_tests(cli gridjudge::problems)
add_dependencies(cli_tests gridjudge)
