#pragma once

// Just enough reading of source code to find a program and to give hints.

#include <cstdint>

#include "core/files/path_parts.hpp"

namespace gridjudge {

using Lexemes = std::vector<std::string_view>;

/// How a language writes its comments and strings. The defaults fit C and its descendants.
struct CodeStyle {
  std::vector<std::string> line_comments{"//"};
  std::vector<std::string> block_comments{"/*", "*/"};  ///< Pairs of a start and its end.
  std::string quotes = "\"'";  ///< Each of them encloses a string within one line.
  std::vector<std::string> long_quotes{R"(""")"};  ///< Their strings may span lines.
};

const CodeStyle& c_style();

struct CodePiece {
  enum class Kind : std::uint8_t { lexeme, comment, space };

  Kind kind;
  std::string_view text;
};

/// Removes the first lexeme, comment or space character from `code`, which must not be empty.
CodePiece take_piece(std::string_view& code, const CodeStyle& style = c_style());

/// The words, literals and signs of code, without its comments.
Lexemes lexemes_of(std::string_view code, const CodeStyle& style = c_style());

/// True if `lexemes` hold any of the bits of code in `signs`, however it is spaced.
bool shows_any(const Lexemes& lexemes, const std::vector<std::string>& signs);

/// True if `text` holds any of `signs` byte for byte, even inside a comment or a longer word.
bool mentions_any(std::string_view text, const std::vector<std::string>& signs);
bool starts_with_any(std::string_view text, const std::vector<std::string>& starts);
bool ends_with_any(std::string_view text, const std::vector<std::string>& ends);

bool is_word_byte(char byte);
bool has_word(std::string_view line, std::string_view word);
/// Removes the first word, and all before it, from `text`. Empty if there is none.
std::string_view take_word(std::string_view& text);

/// The words of `text`, in lower case.
NameSet words_in(std::string_view text);

}  // namespace gridjudge
