#include "package/language_codes.hpp"

#include <algorithm>

#include "core/text/characters.hpp"

namespace gridjudge {

bool is_python2(const ProgramSource& source) {
  std::string_view code = source.files.at(0).code;
  const std::string_view first_line = take_line(code);
  return source.language->family == Family::python && first_line.starts_with("#!") &&
         first_line.find("python2") != first_line.npos;
}

bool is_allowed(const Language& language, const Words& codes, const Languages& languages) {
  const auto is_listed = [&](const Language* each) {
    return each != nullptr && std::ranges::count(codes, each->kattis_code) > 0;
  };
  return is_listed(&language) || is_listed(languages.with_library(language));
}

const Language& language_in_package(const ProgramSource& source, const Words& codes,
                                    const Languages& languages) {
  const Language& plain =
      source.files.at(0).shown_name().ends_with(".C") ? *languages.named("cpp") : *source.language;
  const Language* const richer = languages.with_library(plain);
  if (richer == nullptr || std::ranges::count(codes, richer->kattis_code) == 0) return plain;
  // A program that does not use the library can be judged on a machine that lacks it.
  const auto uses_library = [&](const SourceFile& file) {
    return file.code.find(richer->library) != std::string::npos;
  };
  return std::ranges::any_of(source.files, uses_library) ? *richer : plain;
}

}  // namespace gridjudge
