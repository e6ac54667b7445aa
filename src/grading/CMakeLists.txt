gridjudge_module(grading gridjudge::dataset gridjudge::sandbox PkgConfig::Archive)

gridjudge_embed(gridjudge_grading languages languages.json)
