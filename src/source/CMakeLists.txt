gridjudge_module(source gridjudge::problem)

gridjudge_embed(gridjudge_source languages languages.json)
