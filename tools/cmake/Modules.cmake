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

set(GRIDJUDGE_LIGHT_OPTIMISATION $<$<CONFIG:Release>:-O1>)

# All modules share these precompiled headers.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(gridjudge_library_headers OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
target_link_libraries(gridjudge_library_headers PRIVATE gridjudge_sanitizers fmt::fmt Boost::json)
target_precompile_headers(gridjudge_library_headers PRIVATE
  <algorithm> <atomic> <chrono> <cmath> <deque> <filesystem> <functional> <future> <map> <memory>
  <mutex> <optional> <set> <span> <unordered_map> <unordered_set> <variant> <vector>
  <boost/json/value.hpp> <fmt/ranges.h>)

# gridjudge_module(NAME [HOT] [ON MODULE...] [USES LIBRARY...]) makes the folder NAME the library
# gridjudge::NAME. Its build fails if it includes from a module that it does not stand on, directly
# or through another.
function(gridjudge_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module HOT "" "ON;USES")
  set(library gridjudge_${name})
  add_library(${library} STATIC)
  add_library(gridjudge::${name} ALIAS ${library})
  gridjudge_add_sources(${library} ${name})
  target_include_directories(${library}
    PUBLIC "${PROJECT_SOURCE_DIR}/src" PRIVATE "${PROJECT_BINARY_DIR}/generated")
  target_link_libraries(${library} PUBLIC gridjudge_sanitizers ${module_USES})
  target_precompile_headers(${library} REUSE_FROM gridjudge_library_headers)
  if(NOT module_HOT)
    target_compile_options(${library} PRIVATE ${GRIDJUDGE_LIGHT_OPTIMISATION})
  endif()

  set(visible ${name})
  foreach(below IN LISTS module_ON)
    target_link_libraries(${library} PUBLIC gridjudge::${below})
    list(APPEND visible ${visible_from_${below}})
  endforeach()
  list(REMOVE_DUPLICATES visible)
  set(visible_from_${name} ${visible} PARENT_SCOPE)
  add_custom_command(TARGET ${library} PRE_LINK VERBATIM
    COMMAND tools/scripts/check-includes.sh ${visible} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endfunction()

# gridjudge_embed(MODULE NAME [PATTERN...] [BUILT PROGRAM]) compiles files into a module. The header
# "embedded/NAME.hpp" declares them as `embedded::NAME()`, by their paths from the project's root.
function(gridjudge_embed module name)
  cmake_parse_arguments(PARSE_ARGV 2 embed "" BUILT "")
  set(folder "${PROJECT_BINARY_DIR}/generated/embedded")
  if(embed_BUILT)
    set(files "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${embed_BUILT}")
  else()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  endif()
  file(CONFIGURE OUTPUT "${folder}/${name}.hpp" CONTENT [[
#pragma once
#include "core/files/embedded_files.hpp"
namespace gridjudge::embedded { EmbeddedFiles ${name}(); }
]])
  set(script "${PROJECT_SOURCE_DIR}/tools/cmake/Embed.cmake")
  add_custom_command(OUTPUT "${folder}/${name}.cpp" VERBATIM
    DEPENDS ${files} ${embed_BUILT} "${script}"
    COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DFILES=${files}"
            "-DOUTPUT=${folder}/${name}.cpp" -P "${script}")
  # In a target of its own, the step above does not make the module wait for those below it.
  add_library(embedded_${name} OBJECT "${folder}/${name}.cpp")
  target_compile_options(embedded_${name} PRIVATE -Wno-overlength-strings)
  target_include_directories(embedded_${name} PRIVATE "${PROJECT_SOURCE_DIR}/src" "${folder}/..")
  set_target_properties(embedded_${name} PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(gridjudge_${module} PRIVATE embedded_${name})
endfunction()
