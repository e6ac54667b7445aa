# tools/scripts/install-packages.sh names the Debian package behind each of these.
find_package(TBB REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(PkgConfig REQUIRED)
# The program takes only the headers of these two: see simd_choice.cpp and libarchive.hpp.
pkg_check_modules(Highway REQUIRED libhwy)
pkg_check_modules(Archive REQUIRED IMPORTED_TARGET libarchive)

if(GRIDJUDGE_TESTS)
  find_package(GTest REQUIRED CONFIG)
  find_package(benchmark REQUIRED)
endif()

# To load a shared library takes as long as to solve a hundred cases, so these are linked
# statically where the system has them in that form.
list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES .a)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(Gmp REQUIRED IMPORTED_TARGET gmpxx)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(Seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(Acl REQUIRED IMPORTED_TARGET libacl)
pkg_check_modules(Pugixml REQUIRED IMPORTED_TARGET pugixml)
find_library(Csv_LIBRARY csv REQUIRED)
find_library(static_boost libboost_json.a NO_CACHE)
if(static_boost)
  set(Boost_USE_STATIC_LIBS ON)
endif()
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json program_options)
