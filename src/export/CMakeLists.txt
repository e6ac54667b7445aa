gridjudge_module(export gridjudge::package)
