#include "source/imports.hpp"

#include "core/text/characters.hpp"
#include "source/lexemes.hpp"

namespace gridjudge {
namespace {

/// In `from a.b import c`, c is a module only if b is a folder, so it is added as "b/c".
void add_modules(std::string_view line, NameSet& names) {
  std::string folder;
  std::string_view rest = line;
  if (take_token(rest) == "from") {
    std::string_view origin = take_token(rest);
    for (auto word = take_word(origin); !word.empty(); word = take_word(origin)) {
      folder = *names.emplace(word).first + "/";
    }
    line = rest;
  }
  constexpr std::size_t kLongestFolder = 256;
  if (folder.size() > kLongestFolder) return;
  for (auto word = take_word(line); !word.empty(); word = take_word(line)) {
    names.insert(folder + std::string(word));
  }
}

}  // namespace

NameSet imported_names(const Conventions& language, std::string_view code) {
  NameSet names;
  while (!code.empty()) {
    std::string_view line = take_line(code);
    line = trim(line.substr(0, std::min(line.find('#'), line.find("//"))));
    const bool is_import = has_word(line, "import") || starts_with_any(line, language.import_signs);
    const bool is_require = has_word(line, "require");
    if (is_import || (is_require && !contains_any(line, {"'", "\""}))) add_modules(line, names);
    const bool ends_import = contains_any(line, {" from '", " from \""});
    if (!is_import && !is_require && !ends_import && !has_word(line, "include")) continue;
    for (const std::string_view lexeme : lexemes_of(line)) {
      if (lexeme.size() < 3 || (lexeme[0] != '"' && lexeme[0] != '\'')) continue;
      names.emplace(file_part(lexeme.substr(1, lexeme.size() - 2)));
    }
  }
  return names;
}

std::vector<std::string> import_names_of(std::string_view name) {
  const std::string stem(stem_part(name));
  const std::string folder(folder_name(folder_part(name)));
  std::vector<std::string> names = {stem, std::string(file_part(name)), folder + "/" + stem};
  if (stands_for_its_folder(name)) names.push_back(folder);
  return names;
}

std::string with_absolute_imports(std::string_view code, const std::string& package) {
  constexpr std::string_view kRelative = "from .";
  std::string absolute;
  while (!code.empty()) {
    std::string_view line = take_line(code);
    if (line.starts_with(kRelative) && !line.starts_with("from ..") && has_word(line, "import")) {
      line.remove_prefix(kRelative.size());
      absolute += "from " + package + (line.starts_with(' ') ? "" : ".");
    }
    absolute.append(line) += '\n';
  }
  return absolute;
}

bool stands_for_its_folder(std::string_view name) {
  return is_among(stem_part(name), {"__init__", "index", "mod"});
}

}  // namespace gridjudge
