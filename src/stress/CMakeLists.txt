gridjudge_module(stress gridjudge::dataset)

file(GLOB suites CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/datasets/suites/*/[0-9]*")
gridjudge_embed(gridjudge_stress suite_files ${suites})
