#include "source/lexemes.hpp"

#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

/// The length of the text that starts with `start` and runs through `end`, or to the end of `code`.
std::size_t enclosed_length(std::string_view code, std::string_view start, std::string_view end) {
  const std::size_t found = code.find(end, start.size());
  return found == code.npos ? code.size() : found + end.size();
}

/// The length of the comment that starts `code`, or 0.
std::size_t comment_length(std::string_view code, const CodeStyle& style) {
  const std::vector<std::string>& blocks = style.block_comments;
  for (std::size_t at = 0; at < blocks.size(); at += 2) {
    if (code.starts_with(blocks[at])) return enclosed_length(code, blocks[at], blocks[at + 1]);
  }
  if (!starts_with_any(code, style.line_comments)) return 0;
  return std::min(code.find_first_of("\r\n"), code.size());
}

/// The length of the literal, word or sign that starts `code`.
std::size_t lexeme_length(std::string_view code, const CodeStyle& style) {
  for (const std::string& quote : style.long_quotes) {
    if (code.starts_with(quote)) return enclosed_length(code, quote, quote);
  }
  std::size_t length = 1;
  if (style.quotes.find(code[0]) != std::string::npos) {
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

const CodeStyle& c_style() {
  static const CodeStyle style;
  return style;
}

CodePiece take_piece(std::string_view& code, const CodeStyle& style) {
  const auto take = [&](CodePiece::Kind kind, std::size_t length) {
    const CodePiece piece{kind, code.substr(0, length)};
    code.remove_prefix(length);
    return piece;
  };
  if (const auto space = space_length(code)) return take(CodePiece::Kind::space, space);
  if (const auto comment = comment_length(code, style))
    return take(CodePiece::Kind::comment, comment);
  return take(CodePiece::Kind::lexeme, lexeme_length(code, style));
}

Lexemes lexemes_of(std::string_view code, const CodeStyle& style) {
  Lexemes lexemes;
  while (!code.empty()) {
    const CodePiece piece = take_piece(code, style);
    if (piece.kind == CodePiece::Kind::lexeme) lexemes.push_back(piece.text);
  }
  return lexemes;
}

bool shows_any(const Lexemes& lexemes, const std::vector<std::string>& signs) {
  return std::ranges::any_of(signs, [&](const std::string& sign) {
    return std::ranges::search(lexemes, lexemes_of(sign)).begin() != lexemes.end();
  });
}

bool mentions_any(std::string_view text, const std::vector<std::string>& signs) {
  return std::ranges::any_of(signs, [&](const auto& sign) { return text.find(sign) != text.npos; });
}

bool starts_with_any(std::string_view text, const std::vector<std::string>& starts) {
  return std::ranges::any_of(starts, [&](const auto& start) { return text.starts_with(start); });
}

bool ends_with_any(std::string_view text, const std::vector<std::string>& ends) {
  return std::ranges::any_of(ends, [&](const auto& end) { return text.ends_with(end); });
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
