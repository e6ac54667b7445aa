gridjudge_module(report gridjudge::explain gridjudge::profiling gridjudge::verify
  PkgConfig::Pugixml ${Csv_LIBRARY})

file(GLOB assets CONFIGURE_DEPENDS html/assets/*)
gridjudge_embed(gridjudge_report page_assets ${assets})
