gridjudge_module(dataset gridjudge::native)
