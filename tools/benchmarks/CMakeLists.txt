if(GRIDJUDGE_TESTS)
  add_executable(gridjudge-benchmarks main.cpp)
  target_link_libraries(gridjudge-benchmarks PRIVATE gridjudge::profiling benchmark::benchmark)
endif()
