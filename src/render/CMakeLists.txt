find_package(pugixml REQUIRED)
gridjudge_module(render gridjudge::report pugixml::pugixml)

file(GLOB assets CONFIGURE_DEPENDS assets/*)
gridjudge_embed(gridjudge_render page_assets ${assets})
