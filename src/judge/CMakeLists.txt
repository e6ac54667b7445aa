gridjudge_module(judge gridjudge::dataset gridjudge::submissions)

file(GLOB hosts CONFIGURE_DEPENDS hosts/*.java hosts/*.py)
gridjudge_embed(gridjudge_judge hosts ${hosts})
