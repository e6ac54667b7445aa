#include "package/language_codes.hpp"

#include <algorithm>
#include <array>

#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

/// A language of the format that is another one with a library. Ours has the same name.
struct LanguageWithLibrary {
  std::string_view code;
  std::string_view plain_code;
  std::string_view library;  ///< A program that uses the library has this in its text.
};

constexpr std::array kLanguagesWithLibraries{
    LanguageWithLibrary{"cgmp", "c", "gmp"}, LanguageWithLibrary{"cppgmp", "cpp", "gmp"},
    LanguageWithLibrary{"python3numpy", "python3", "numpy"}};

/// Null unless `codes` name the language with a library.
const LanguageWithLibrary* with_library(const Language& language, const Words& codes) {
  for (const LanguageWithLibrary& each : kLanguagesWithLibraries) {
    if (each.plain_code == kattis_code(language) && std::ranges::count(codes, each.code) > 0)
      return &each;
  }
  return nullptr;
}

}  // namespace

std::string kattis_code(const Language& language) {
  if (language.name == "python" || language.name == "pypy") return "python3";
  return language.name == "node" ? "javascript" : language.name;
}

bool is_python2(const ProgramSource& source) {
  std::string_view code = source.files.at(0).code;
  const std::string_view first_line = take_line(code);
  return kattis_code(*source.language).starts_with("python3") && first_line.starts_with("#!") &&
         first_line.find("python2") != first_line.npos;
}

bool is_allowed(const Language& language, const Words& codes) {
  return std::ranges::count(codes, kattis_code(language)) > 0 ||
         with_library(language, codes) != nullptr;
}

const Language& language_in_package(const ProgramSource& source, const Words& codes,
                                    const Languages& languages) {
  const Language& plain =
      source.files.at(0).shown_name().ends_with(".C") ? *languages.named("cpp") : *source.language;
  const LanguageWithLibrary* const richer = with_library(plain, codes);
  // A program that does not use the library can be judged on a machine that lacks it.
  const auto uses_library = [&](const SourceFile& file) {
    return file.code.find(richer->library) != std::string::npos;
  };
  if (richer == nullptr || std::ranges::none_of(source.files, uses_library)) return plain;
  return *languages.named(richer->code);
}

}  // namespace gridjudge
