include(GoogleTest)

# gridjudge_tests(NAME [LIBRARY...]) makes the current folder the program NAME_tests.
function(gridjudge_tests name)
  add_executable(${name}_tests)
  gridjudge_add_sources(${name}_tests)
  target_link_libraries(${name}_tests PRIVATE test_support GTest::gmock_main ${ARGN})
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES LABELS ${name} TIMEOUT 900)
endfunction()

# The code under test keeps its optimisation; the tests compile several times faster without.
add_compile_options(-O0)

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
