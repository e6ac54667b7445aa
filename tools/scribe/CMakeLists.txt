# This is an object file, which gridjudge holds and links into testlib validators. To compile it
# with each validator would more than double the wait for a first case.
add_executable(gridjudge-scribe main.cpp)
target_include_directories(gridjudge-scribe PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_compile_options(gridjudge-scribe PRIVATE -O2 -g0 -fno-sanitize=all)
target_link_options(gridjudge-scribe PRIVATE -r -nostdlib -fno-sanitize=all)
