gridjudge_module(verify gridjudge::package)
