#include "source/edits/code.hpp"

#include <algorithm>
#include <numeric>

#include "core/text/characters.hpp"

namespace gridjudge {

Code::Code(std::string_view text, Dialect dialect) : text_(text), dialect_(dialect) {
  static const CodeStyle python{
      .line_comments = {"#"}, .block_comments = {}, .long_quotes = {R"(""")", "'''"}};
  const char* directive_end = text.data();
  for (const std::string_view lexeme :
       lexemes_of(text, dialect == Dialect::python ? python : c_style())) {
    if (lexeme == "#" || (lexeme == "\\" && lexeme.data() < directive_end)) {
      // A backslash carries the directive on to the next line.
      std::string_view rest(lexeme.data(), text.data() + text.size());
      if (lexeme == "\\") take_line(rest);
      take_line(rest);
      directive_end = rest.data();
    }
    if (lexeme.data() >= directive_end && lexeme != "\\") add(lexeme);
  }
  pair_brackets();
}

void Code::add(std::string_view lexeme) {
  if (!tokens_.empty() && tokens_.back().end() == lexeme.begin()) {
    const std::string_view joined(tokens_.back().begin(), lexeme.end());
    const bool is_exponent = is_number(size() - 1) && !joined.starts_with("0x") &&
                             (is_digit(lexeme[0]) || (is_among(lexeme, {"+", "-"}) &&
                                                      (tokens_.back().back() | 0x20) == 'e'));
    if (is_exponent || is_among(joined, {"<=", ">=", "==",  "!=",  "&&",  "||", "++", "--",
                                         "+=", "-=", "*=",  "/=",  "%=",  "&=", "|=", "^=",
                                         "<<", ">>", "<<=", ">>=", ">>>", "->", "::", "<=>"}) ||
        (dialect_ == Dialect::python && is_among(joined, {"//", "//=", "**", "**=", ":="}))) {
      tokens_.back() = joined;
      return;
    }
  }
  tokens_.push_back(lexeme);
}

void Code::pair_brackets() {
  partners_.resize(size());
  std::iota(partners_.begin(), partners_.end(), 0);
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < size(); ++at) {
    if (is_among(tokens_[at], {"(", "[", "{"})) open.push_back(at);
    if (tokens_[at] == "<" && dialect_ != Dialect::python && is_word(at - 1)) pair_angles(at);
    if (!is_among(tokens_[at], {")", "]", "}"}) || open.empty()) continue;
    std::swap(partners_[at], partners_[open.back()]);
    open.pop_back();
  }
}

/// Between the brackets of a template stand only types and constants.
void Code::pair_angles(std::size_t open) {
  constexpr std::size_t kLongestType = 60;
  int angles = 0;
  int parentheses = 0;
  for (std::size_t at = open; at < std::min(size(), open + kLongestType) && parentheses >= 0;
       ++at) {
    const std::string_view token = tokens_[at];
    if (token == "<") {
      ++angles;
    } else if (is_among(token, {">", ">>", ">>>"})) {
      angles -= static_cast<int>(token.size());
      if (angles > 0) continue;
      partners_[open] = at;
      partners_[at] = open;
      return;
    } else if (is_among(token, {"(", "[", ")", "]"})) {
      parentheses += is_among(token, {"(", "["}) ? 1 : -1;
    } else if (token == "?"
                   ? !is_among(tokens_[at - 1], {"<", ","})
                   : !is_word_byte(token[0]) && !is_among(token, {",", "::", "*", "&", "+", "."})) {
      return;
    }
  }
}

std::string_view Code::gap_before(std::size_t at) const {
  return text_.substr(0, start_of(at)).substr(at == 0 ? 0 : end_of(at - 1));
}

bool Code::is_number(std::size_t at) const { return at < size() && is_digit(tokens_[at][0]); }

bool Code::is_word(std::size_t at) const {
  return at < size() && is_word_byte(tokens_[at][0]) && !is_number(at);
}

bool Code::is_name(std::size_t at) const {
  if (!is_word(at)) return false;
  const std::string_view word = tokens_[at];
  if (is_among(word, {"return", "else", "if", "while", "for", "assert"})) return false;
  // One language's keyword is a name in another, as in `Scanner in`.
  if (dialect_ == Dialect::python)
    return !is_among(word,
                     {"elif", "in", "is", "not", "and", "or", "lambda", "yield", "del", "raise"});
  return !is_among(word, {"case", "new", "throw"}) &&
         (dialect_ == Dialect::java ? word != "yield"
                                    : !is_among(word, {"delete", "not", "and", "or"}));
}

bool Code::ends_operand(std::size_t at) const {
  const std::string_view token = (*this)[at];
  return is_name(at) || is_number(at) || is_among(token, {")", "]", "++", "--"}) ||
         token.ends_with('\'') || token.ends_with('"');
}

std::size_t Code::find(Stretch within, std::initializer_list<std::string_view> signs) const {
  std::size_t at = within.first;
  while (at < within.end && !is_among((*this)[at], signs)) at = after(at);
  return std::min(at, within.end);
}

bool Code::holds(Stretch within, std::string_view token) const {
  return std::count(tokens_.begin() + within.first, tokens_.begin() + within.end, token) > 0;
}

std::vector<Stretch> Code::split(Stretch whole,
                                 std::initializer_list<std::string_view> signs) const {
  std::vector<Stretch> parts;
  for (std::size_t first = whole.first; first <= whole.end; first = parts.back().end + 1)
    parts.push_back({first, find({first, whole.end}, signs)});
  return parts;
}

std::string Code::spell(Stretch stretch) const {
  std::string line;
  for (std::size_t at = stretch.first; at < stretch.end; ++at)
    line.append(at > stretch.first && !gap_before(at).empty() ? " " : "").append(tokens_[at]);
  return line;
}

}  // namespace gridjudge
