cmake_minimum_required(VERSION 3.22)
project(gridjudge VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "Test generator, batch solver and grader for Baekjoon 17780 and 3190")

option(GRIDJUDGE_TESTS "Build the tests and the benchmark suite" OFF)
option(GRIDJUDGE_WERROR "Treat warnings as errors" OFF)
option(GRIDJUDGE_FUZZ "Build the libFuzzer target (needs clang)" OFF)
set(GRIDJUDGE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/tools/cmake")
include(Dependencies)
include(Modules)

add_subdirectory(src)
add_subdirectory(tools)
include(Install)
if(GRIDJUDGE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
