gridjudge_module(exchange gridjudge::batch)

set(problems "${PROJECT_SOURCE_DIR}/src/problems")
file(GLOB sources CONFIGURE_DEPENDS "${problems}/*/package/*" "${problems}/*/case.hpp")
gridjudge_embed(gridjudge_exchange package_files ${sources} strict_input.h)
