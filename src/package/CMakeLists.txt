gridjudge_module(package gridjudge::native gridjudge::strength PkgConfig::Yaml)

file(GLOB_RECURSE packages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/datasets/library/*"
  "${PROJECT_SOURCE_DIR}/datasets/starter/*")
gridjudge_embed(gridjudge_package packages ${packages})
