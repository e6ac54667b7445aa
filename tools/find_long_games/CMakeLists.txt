add_executable(find_long_games main.cpp)
target_link_libraries(find_long_games PRIVATE gridjudge::problems)
