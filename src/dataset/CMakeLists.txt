gridjudge_module(dataset gridjudge::problem)
