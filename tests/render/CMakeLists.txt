gridjudge_tests(render gridjudge::render)
add_dependencies(render_tests gridjudge)
