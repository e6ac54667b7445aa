# Without libFuzzer the target is only compiled, so that it cannot rot.
if(GRIDJUDGE_FUZZ)
  add_executable(parser_fuzzer parser_fuzzer.cpp)
  target_link_options(parser_fuzzer PRIVATE -fsanitize=fuzzer)
else()
  add_library(parser_fuzzer OBJECT parser_fuzzer.cpp)
endif()
target_include_directories(parser_fuzzer PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(parser_fuzzer PRIVATE gridjudge::problems)
