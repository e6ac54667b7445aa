gridjudge_module(problem gridjudge::core)
