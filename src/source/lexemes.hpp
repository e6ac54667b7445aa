#pragma once

// Just enough reading of source code to find a program and to give hints.

#include <cstdint>
#include <span>

#include "core/files/path_parts.hpp"

namespace gridjudge {

using Lexemes = std::vector<std::string_view>;

enum class CodeStyle { c, python };

struct CodePiece {
  enum class Kind : std::uint8_t { lexeme, comment, space };

  Kind kind;
  std::string_view text;
};

/// Removes the first lexeme, comment or space character from `code`, which must not be empty.
CodePiece take_piece(std::string_view& code, CodeStyle style = CodeStyle::c);

/// The words, literals and signs of code, without its comments.
Lexemes lexemes_of(std::string_view code, CodeStyle style = CodeStyle::c);

bool holds_in_a_row(std::span<const std::string_view> lexemes, const Lexemes& wanted);

bool is_word_byte(char byte);
bool has_word(std::string_view line, std::string_view word);
/// Removes the first word, and all before it, from `text`. Empty if there is none.
std::string_view take_word(std::string_view& text);

/// The words of `text`, in lower case.
NameSet words_in(std::string_view text);

}  // namespace gridjudge
