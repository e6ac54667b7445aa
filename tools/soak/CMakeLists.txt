add_executable(gridjudge-soak main.cpp)
target_link_libraries(gridjudge-soak PRIVATE gridjudge::problems)
