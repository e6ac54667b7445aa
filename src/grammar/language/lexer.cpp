#include "grammar/language/lexer.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"

namespace gridjudge::grammar {
namespace {

bool is_upper(char byte) { return byte >= 'A' && byte <= 'Z'; }
bool is_lower(char byte) { return byte >= 'a' && byte <= 'z'; }
bool is_octal(char byte) { return byte >= '0' && byte <= '7'; }

}  // namespace

Token Lexer::take() try {
  end_of_last_ = at_;
  skip_space();
  Token token{.kind = Token::Kind::literal, .place = at_};
  std::string_view rest = source_.substr(at_);
  if (rest.empty()) {
    token.kind = Token::Kind::end;
  } else if (is_upper(rest[0])) {
    token.kind = Token::Kind::word;
    skip_while(is_upper);
  } else if (is_lower(rest[0])) {
    token.kind = Token::Kind::variable;
    skip_while([](char byte) { return is_lower(byte) || is_digit(byte); });
  } else if (is_digit(rest[0])) {
    token.literal = number();
  } else if (rest[0] == '"') {
    token.literal = string();
  } else {
    token.kind = Token::Kind::sign;
    const bool is_pair = is_among(rest.substr(0, 2), {"<=", ">=", "==", "!=", "&&", "||"});
    at_ += is_pair ? 2 : take_character(rest).bytes.size();
  }
  token.text = source_.substr(token.place, at_ - token.place);
  return std::exchange(next_, std::move(token));
} catch (const ValueError& error) {
  syntax_.fail(at_, error.what());
} catch (const OutOfMemory& error) {
  syntax_.fail(at_, error.what());
}

bool Lexer::take_if(std::string_view text) {
  if (next_.text != text) return false;
  take();
  return true;
}

void Lexer::expect(std::string_view text) {
  if (!take_if(text)) reject(fmt::format("'{}'", text));
}

void Lexer::reject(std::string_view expected) const {
  const std::string found = next_.kind == Token::Kind::end
                                ? "the end of the file"
                                : fmt::format("'{}'", excerpt(next_.text, 40));
  syntax_.fail(next_.place, fmt::format("found {}, expected {}", found, expected));
}

void Lexer::skip_space() {
  while (at_ < source_.size()) {
    if (source_[at_] == '#') {
      skip_while([](char byte) { return !is_line_break(byte); });
    } else if (const std::size_t space = space_length(source_.substr(at_)); space > 0) {
      at_ += space;
    } else {
      return;
    }
  }
}

void Lexer::skip_while(bool (*is_wanted)(char)) {
  while (at_ < source_.size() && is_wanted(source_[at_])) ++at_;
}

Value Lexer::number() {
  // A std::string ends in a NUL, so looking one byte past the source needs no bounds check.
  const std::string& text = syntax_.source;
  const std::size_t start = at_;
  skip_while(is_digit);
  const std::size_t whole_end = at_;
  if (text[at_] == '.') ++at_;
  skip_while(is_digit);
  if (text[at_] == 'e' || text[at_] == 'E') {
    const std::size_t first = at_ + (text[at_ + 1] == '+' || text[at_ + 1] == '-' ? 2 : 1);
    if (is_digit(text[first])) at_ = first;
    skip_while(is_digit);
  }
  const std::string_view spelling = source_.substr(start, at_ - start);
  if (at_ != whole_end) return Value::decimal(spelling);
  if (spelling[0] != '0') return Value::integer(spelling);
  // Checktestdata reads 010 as C does, and takes 09, which is not octal, for a float.
  return std::ranges::all_of(spelling, is_octal) ? Value::octal(spelling)
                                                 : Value::decimal(spelling);
}

Value Lexer::string() {
  constexpr std::string_view kEscapes = "ntrbf\"\\";
  constexpr std::string_view kMeanings = "\n\t\r\b\f\"\\";
  const std::string& text = syntax_.source;
  const std::size_t start = at_++;
  std::string value;
  while (text[at_] != '"') {
    if (at_ == text.size())
      syntax_.fail(start, "found a string that is never closed, expected '\"'");
    const bool is_escape = text[at_++] == '\\';
    if (is_escape && is_octal(text[at_])) {
      int code = 0;
      for (int digits = 0; digits < 3 && is_octal(text[at_]); ++digits)
        code = code * 8 + text[at_++] - '0';
      if (code > 0xFF) syntax_.fail(at_ - 4, "found an escape above \\377, expected one byte");
      value += static_cast<char>(code);
    } else if (is_escape && text[at_] == '\n') {
      ++at_;
    } else if (is_escape && kEscapes.find(text[at_]) != kEscapes.npos) {
      value += kMeanings[kEscapes.find(text[at_++])];
    } else {
      value += text[at_ - 1];
    }
  }
  ++at_;
  return Value::string(std::move(value));
}

}  // namespace gridjudge::grammar
