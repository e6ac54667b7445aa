#include "source/entry_points.hpp"

#include <utility>

#include "core/files/file.hpp"
#include "core/files/path_parts.hpp"
#include "core/text/characters.hpp"
#include "source/java_outline.hpp"
#include "source/language.hpp"
#include "source/lexemes.hpp"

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

bool has_entry_point(std::string_view name, std::string_view code) {
  const Family family = family_of(name);
  if (family == Family::java) return !outline_java(code).main_class.empty();
  const Lexemes lexemes = lexemes_of(code);
  const auto has = [&](const Lexemes& wanted) { return holds_in_a_row(lexemes, wanted); };
  if (family == Family::kotlin) return has({"fun", "main", "("});
  if (family == Family::go) return has({"func", "main", "("});
  if (family == Family::rust) return has({"fn", "main", "("});
  if (family == Family::swift) {
    return without_copy_number(file_part(name)) == "main.swift" || has({"@", "main"}) ||
           has_swift_statements(code);
  }
  if (family == Family::csharp) {
    const auto is_returned = [&](std::string_view type) { return has({type, "Main", "("}); };
    return std::ranges::any_of(Lexemes{"void", "int", "Task", ">"}, is_returned) ||
           has_csharp_statements(lexemes);
  }
  return has({"main", "("});
}

bool has_swift_statements(std::string_view code) {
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
