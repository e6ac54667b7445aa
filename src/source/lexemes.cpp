#include "source/lexemes.hpp"

#include "core/files/path_parts.hpp"
#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

bool is_comment(std::string_view code, CodeStyle style) {
  return style == CodeStyle::python ? code[0] == '#'
                                    : code.starts_with("//") || code.starts_with("/*");
}

/// The length of the comment, literal, word or sign that starts `code`.
std::size_t lexeme_length(std::string_view code, CodeStyle style) {
  const auto through = [&](std::string_view end, std::size_t from) {
    const std::size_t found = code.find(end, from);
    return found == std::string_view::npos ? code.size() : found + end.size();
  };
  if (is_comment(code, style)) {
    return code.starts_with("/*") ? through("*/", 2)
                                  : std::min(code.find_first_of("\r\n"), code.size());
  }
  if (code.starts_with(R"(""")") || (style == CodeStyle::python && code.starts_with("'''")))
    return through(code.substr(0, 3), 3);
  std::size_t length = 1;
  if (code[0] == '"' || code[0] == '\'') {
    while (length < code.size() && code[length] != code[0] && !is_line_break(code[length])) {
      length += code[length] == '\\' ? 2 : 1;
    }
    return std::min(length + 1, code.size());
  }
  const auto goes_on = [&](char byte) {
    return is_word_byte(byte) || (is_digit(code[0]) && (byte == '\'' || byte == '.'));
  };
  while (is_word_byte(code[0]) && length < code.size() && goes_on(code[length])) ++length;
  return length;
}

}  // namespace

CodePiece take_piece(std::string_view& code, CodeStyle style) {
  const std::size_t space = space_length(code);
  const std::string_view text = code.substr(0, space > 0 ? space : lexeme_length(code, style));
  code.remove_prefix(text.size());
  if (space > 0) return {CodePiece::Kind::space, text};
  return {is_comment(text, style) ? CodePiece::Kind::comment : CodePiece::Kind::lexeme, text};
}

Lexemes lexemes_of(std::string_view code, CodeStyle style) {
  Lexemes lexemes;
  while (!code.empty()) {
    const CodePiece piece = take_piece(code, style);
    if (piece.kind == CodePiece::Kind::lexeme) lexemes.push_back(piece.text);
  }
  return lexemes;
}

bool holds_in_a_row(std::span<const std::string_view> lexemes, const Lexemes& wanted) {
  return std::search(lexemes.begin(), lexemes.end(), wanted.begin(), wanted.end()) != lexemes.end();
}

bool is_word_byte(char byte) {
  return static_cast<unsigned char>(byte) >= 0x80 || is_digit(byte) || byte == '_' || byte == '$' ||
         ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

bool has_word(std::string_view line, std::string_view word) {
  for (std::size_t at = line.find(word); at != std::string_view::npos;
       at = line.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !is_word_byte(line[at - 1])) &&
        (end == line.size() || !is_word_byte(line[end]))) {
      return true;
    }
  }
  return false;
}

std::string_view take_word(std::string_view& text) {
  const auto* start = std::find_if(text.begin(), text.end(), is_word_byte);
  const auto* end = std::find_if_not(start, text.end(), is_word_byte);
  text = {end, text.end()};
  return {start, end};
}

NameSet words_in(std::string_view text) {
  NameSet words;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
    words.insert(in_lower_case(word));
  }
  return words;
}

}  // namespace gridjudge
