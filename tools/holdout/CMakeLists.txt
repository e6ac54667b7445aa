add_executable(gridjudge-holdout EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(gridjudge-holdout PRIVATE gridjudge::stress)
