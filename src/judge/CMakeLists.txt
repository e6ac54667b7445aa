gridjudge_module(judge gridjudge::dataset gridjudge::sandbox gridjudge::submissions)

file(GLOB hosts CONFIGURE_DEPENDS run/hosts/*.java run/hosts/*.py)
gridjudge_embed(gridjudge_judge hosts ${hosts})
file(GLOB probes CONFIGURE_DEPENDS run/probes/*.h run/probes/*.java run/probes/*.py)
gridjudge_embed(gridjudge_judge probes ${probes})
