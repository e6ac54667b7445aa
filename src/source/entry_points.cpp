#include "source/entry_points.hpp"

#include <utility>

#include "core/files/path_parts.hpp"
#include "core/text/characters.hpp"
#include "source/java_outline.hpp"

namespace gridjudge {
namespace {

/// Top-level statements come after the `using` lines and before any declaration.
bool has_csharp_statements(const Lexemes& lexemes) {
  bool is_directive = false;
  for (const std::string_view lexeme : lexemes) {
    if (is_among(lexeme, {"namespace", "class", "struct", "interface", "enum", "record", "delegate",
                          "assembly"})) {
      return false;
    }
    is_directive |= lexeme == "using" || lexeme == "extern";
    if (lexeme == "{" || (lexeme == ";" && !std::exchange(is_directive, false))) return true;
  }
  return false;
}

}  // namespace

bool has_entry_point(const Conventions& language, std::string_view name, std::string_view code) {
  if (language.project == Project::java) return !outline_java(code).main_class.empty();
  const Lexemes lexemes = lexemes_of(code, language);
  return shows_any(lexemes, language.entry_signs.empty() ? Words{"main("} : language.entry_signs) ||
         (language.top_level == TopLevel::csharp && has_csharp_statements(lexemes)) ||
         (language.top_level == TopLevel::swift && is_swift_script(name, code));
}

bool is_swift_script(std::string_view name, std::string_view code) {
  if (without_copy_number(file_part(name)) == "main.swift") return true;
  const Lexemes lexemes = lexemes_of(code);
  int depth = 0;
  for (std::size_t at = 0; at < lexemes.size(); ++at) {
    const std::string_view lexeme = lexemes[at];
    const bool is_first = at == 0 || is_among(lexemes[at - 1], {"}", ")", ";"});
    const bool is_call =
        is_first && is_word_byte(lexeme[0]) && at + 1 < lexemes.size() && lexemes[at + 1] == "(";
    if (depth == 0 && (is_among(lexeme, {"print", "for", "while"}) ||
                       (is_call && !is_among(lexeme, {"private", "let", "var"})))) {
      return true;
    }
    depth += static_cast<int>(is_among(lexeme, {"{", "("})) -
             static_cast<int>(is_among(lexeme, {"}", ")"}));
  }
  return false;
}

}  // namespace gridjudge
