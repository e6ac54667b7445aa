gridjudge_module(explain gridjudge::mutation)
