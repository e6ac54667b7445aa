include(GoogleTest)

# The code under test keeps its optimisation; the tests compile several times faster without.
add_compile_options(-O0)
add_subdirectory(support)

# The tests of src/NAME are in NAME/. They are all one program, so that the compiler and
# clang-tidy read the libraries' headers a few times, and not once a module.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(gridjudge-tests ${tests})
target_link_libraries(gridjudge-tests PRIVATE test_support GTest::gmock_main gridjudge::jobs
  PkgConfig::Archive)
target_precompile_headers(gridjudge-tests REUSE_FROM test_support)
# testlib.h has macros and global names that other tests must not see.
set_property(SOURCE testlib/header_test.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(gridjudge-tests gridjudge)
# The tests run the tools that `make test` installed. A version manager's Python can take ten times
# as long to start, and the tests start it thousands of times.
gtest_discover_tests(gridjudge-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  PROPERTIES TIMEOUT 900 ENVIRONMENT_MODIFICATION PATH=path_list_prepend:/usr/bin)

# Without libFuzzer they are still compiled, so that they are linted and cannot rot.
foreach(fuzzer native/parser_fuzzer grammar/grammar_fuzzer)
  cmake_path(GET fuzzer FILENAME name)
  cmake_path(GET fuzzer PARENT_PATH module)
  if(GRIDJUDGE_FUZZ)
    add_executable(${name} ${fuzzer}.cpp)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT ${fuzzer}.cpp)
  endif()
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE gridjudge::${module})
endforeach()
