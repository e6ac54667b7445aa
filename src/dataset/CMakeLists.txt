gridjudge_module(dataset gridjudge::problems)
