add_library(test_support STATIC)
gridjudge_add_sources(test_support .)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(test_support PUBLIC gridjudge::core GTest::gmock)
target_compile_definitions(test_support PUBLIC
  "GRIDJUDGE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"" "GRIDJUDGE_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
target_precompile_headers(test_support PRIVATE <gmock/gmock.h> <filesystem> <fmt/ranges.h>
  <boost/json/value.hpp>)
