gridjudge_module(native gridjudge::problem)
