gridjudge_module(export gridjudge::package)

set(problems "${PROJECT_SOURCE_DIR}/src/native")
file(GLOB sources CONFIGURE_DEPENDS "${problems}/*/package/*" "${problems}/*/rules/case.hpp")
gridjudge_embed(gridjudge_export package_files ${sources} strict_input.h)
