gridjudge_tests(problems gridjudge::problems)
