gridjudge_module(sandbox gridjudge::core PkgConfig::Seccomp PkgConfig::Acl)

gridjudge_embed(gridjudge_sandbox supervisor "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/gridjudge-supervisor")
add_dependencies(embedded_supervisor gridjudge-supervisor)
