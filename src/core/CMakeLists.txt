gridjudge_module(core fmt::fmt Boost::json TBB::tbb ICU::uc PkgConfig::XxHash)
target_include_directories(gridjudge_core SYSTEM PUBLIC ${Highway_INCLUDE_DIRS})

string(STRIP "${CMAKE_BUILD_TYPE} ${GRIDJUDGE_SANITIZE}" build_type)
set_source_files_properties(system/machine.cpp PROPERTIES COMPILE_DEFINITIONS
  "GRIDJUDGE_VERSION=\"${PROJECT_VERSION}\";GRIDJUDGE_BUILD_TYPE=\"${build_type}\";GRIDJUDGE_COMPILER=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}\"")
