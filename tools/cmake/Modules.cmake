# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # It fires inside std::string's operator+.
endif()
if(GRIDJUDGE_WERROR)
  add_compile_options(-Werror)
endif()

# A target of its own, so that a program which must stay plain can leave it out.
add_library(gridjudge_sanitizers INTERFACE)
if(GRIDJUDGE_SANITIZE)
  target_compile_options(gridjudge_sanitizers INTERFACE
    -fsanitize=${GRIDJUDGE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  target_link_options(gridjudge_sanitizers INTERFACE -fsanitize=${GRIDJUDGE_SANITIZE})
endif()

# Adds every .cpp file below FOLDER to TARGET.
function(gridjudge_add_sources target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  target_sources(${target} PRIVATE ${sources})
  # Highway includes a *_simd.cpp file once for each instruction set, so it is compiled alone.
  list(FILTER sources INCLUDE REGEX "_simd\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# Every case of a batch passes through the hot modules, so they are fully optimised. The others
# mostly wait for programs and files, and compile in half the time when optimised lightly.
set(GRIDJUDGE_HOT_MODULES core problem native dataset batch)
set(GRIDJUDGE_LIGHT_OPTIMISATION $<$<CONFIG:Release>:-O1>)

# All modules share these precompiled headers.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(gridjudge_library_headers OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
target_link_libraries(gridjudge_library_headers PRIVATE gridjudge_sanitizers fmt::fmt Boost::json)
target_precompile_headers(gridjudge_library_headers PRIVATE
  <algorithm> <atomic> <chrono> <cmath> <deque> <filesystem> <functional> <future> <map> <memory>
  <mutex> <optional> <set> <span> <unordered_map> <unordered_set> <variant> <vector>
  <boost/json/value.hpp> <fmt/ranges.h>)

# gridjudge_module(NAME [LIBRARY...]) makes the current folder the library gridjudge::NAME. Its
# build fails if it includes from a module that it does not stand on, directly or through another.
function(gridjudge_module name)
  add_library(gridjudge_${name} STATIC)
  add_library(gridjudge::${name} ALIAS gridjudge_${name})
  set_property(GLOBAL APPEND PROPERTY GRIDJUDGE_MODULES ${name})
  gridjudge_add_sources(gridjudge_${name} .)
  target_include_directories(gridjudge_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(gridjudge_${name} PUBLIC gridjudge_sanitizers ${ARGN})
  target_precompile_headers(gridjudge_${name} REUSE_FROM gridjudge_library_headers)
  if(NOT name IN_LIST GRIDJUDGE_HOT_MODULES)
    target_compile_options(gridjudge_${name} PRIVATE ${GRIDJUDGE_LIGHT_OPTIMISATION})
  endif()

  set(visible ${name})
  list(FILTER ARGN INCLUDE REGEX "^gridjudge::")
  foreach(module IN LISTS ARGN)
    get_target_property(below ${module} VISIBLE_MODULES)
    list(APPEND visible ${below})
  endforeach()
  list(REMOVE_DUPLICATES visible)
  set_target_properties(gridjudge_${name} PROPERTIES VISIBLE_MODULES "${visible}")
  add_custom_command(TARGET gridjudge_${name} PRE_LINK VERBATIM
    COMMAND tools/scripts/check-includes.sh ${visible} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endfunction()

# gridjudge_embed(TARGET NAME FILE...) compiles files into TARGET. The header "embedded/NAME.hpp"
# declares them as `embedded::NAME()`, an EmbeddedFiles keyed by path from the project's root.
function(gridjudge_embed target name)
  set(folder "${PROJECT_BINARY_DIR}/generated/embedded")
  set(files "")
  foreach(file IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH file NORMALIZE)
    list(APPEND files "${file}")
  endforeach()
  file(CONFIGURE OUTPUT "${folder}/${name}.hpp" CONTENT [[
#pragma once
#include "core/files/embedded_files.hpp"
namespace gridjudge::embedded { EmbeddedFiles ${name}(); }
]])
  set(script "${PROJECT_SOURCE_DIR}/tools/cmake/Embed.cmake")
  add_custom_command(OUTPUT "${folder}/${name}.cpp" DEPENDS ${files} "${script}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DFILES=${files}"
            "-DOUTPUT=${folder}/${name}.cpp" -P "${script}")
  # In a target of its own, the step above does not make TARGET wait for the modules below it.
  add_library(embedded_${name} OBJECT "${folder}/${name}.cpp")
  target_compile_options(embedded_${name} PRIVATE -Wno-overlength-strings)
  target_include_directories(embedded_${name} PRIVATE "${PROJECT_SOURCE_DIR}/src" "${folder}/..")
  set_target_properties(embedded_${name} PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(${target} PRIVATE embedded_${name})
  target_include_directories(${target} PRIVATE "${folder}/..")
endfunction()
