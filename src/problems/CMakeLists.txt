gridjudge_module(problems gridjudge::core)

file(GLOB samples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/datasets/samples/*/sample*")
gridjudge_embed(gridjudge_problems sample_files ${samples})
