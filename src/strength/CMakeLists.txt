gridjudge_module(strength gridjudge::batch gridjudge::grammar gridjudge::judge)
