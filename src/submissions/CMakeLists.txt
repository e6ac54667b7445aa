gridjudge_module(submissions gridjudge::source PkgConfig::Yaml ${CMAKE_DL_LIBS})
target_include_directories(gridjudge_submissions SYSTEM PRIVATE ${Archive_INCLUDE_DIRS})
