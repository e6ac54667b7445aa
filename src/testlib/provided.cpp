#include "testlib/provided.hpp"

#include <algorithm>

#include "embedded/testlib_header.hpp"
#include "source/includes.hpp"

namespace gridjudge {
namespace {

/// Where a program finds our files.
const std::string kHeaderFolder = "testlib/header/";

bool is_provided(const SourceFile& file) { return file.name.starts_with(kHeaderFolder); }

bool is_own_testlib(const SourceFile& file) {
  return file_part(file.name) == "testlib.h" && !is_provided(file);
}

/// `included` is in its quotes or angle brackets.
bool names_testlib(std::string_view included) {
  included.remove_suffix(1);
  return included.substr(included.find_last_of("\"</\\") + 1) == "testlib.h";
}

void point_at_testlib(const std::string& name, ProgramSource& source) {
  for (SourceFile& file : source.files) {
    redirect_includes(
        file, [&](std::string_view included) { return names_testlib(included) ? name : ""; });
  }
}

}  // namespace

bool includes_testlib(const ProgramSource& source) {
  return std::ranges::any_of(source.files, [](const SourceFile& file) {
    return std::ranges::any_of(includes_of(file), names_testlib);
  });
}

bool has_own_testlib(const ProgramSource& source) {
  return std::ranges::any_of(source.files, is_own_testlib);
}

void provide_testlib(ProgramSource& source) {
  std::erase_if(source.files, is_own_testlib);
  std::erase_if(source.files, is_provided);
  point_at_testlib(kHeaderFolder + "testlib.h", source);
  for (const EmbeddedFile& file : embedded::testlib_header()) {
    source.files.push_back(
        {kHeaderFolder + std::string(file_part(file.path)), std::string(file.bytes)});
  }
}

void supply_testlib(ProgramSource& source) {
  if (!includes_testlib(source)) return;
  const auto copies = std::ranges::count_if(source.files, is_own_testlib);
  if (copies == 0) provide_testlib(source);
  // A build script has an include path of its own, and among several copies we would be guessing.
  if (copies == 1 && !source.compiled.empty())
    point_at_testlib(std::ranges::find_if(source.files, is_own_testlib)->name, source);
}

}  // namespace gridjudge
