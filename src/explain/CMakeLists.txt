gridjudge_module(explain gridjudge::judge)
