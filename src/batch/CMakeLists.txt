gridjudge_module(batch gridjudge::dataset)
