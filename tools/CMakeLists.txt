add_subdirectory(gridjudge)
add_subdirectory(scribe)
add_subdirectory(supervisor)

add_executable(find_long_games find_long_games/main.cpp)
target_link_libraries(find_long_games PRIVATE gridjudge::native)
add_executable(gridjudge-soak soak/main.cpp)
target_link_libraries(gridjudge-soak PRIVATE gridjudge::package)
if(GRIDJUDGE_TESTS)
  add_executable(gridjudge-benchmarks benchmarks/main.cpp)
  target_link_libraries(gridjudge-benchmarks PRIVATE
    gridjudge::package gridjudge::profiling benchmark::benchmark)
endif()
