#pragma once

#include "source/language.hpp"

namespace gridjudge {

/// The tokens from `first` up to, but not including, `end`.
struct Stretch {
  std::size_t first = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - first; }
};

/// A source as tokens, with operators in one piece and brackets paired. It has no comments and no
/// preprocessor lines. The text must outlive it.
class Code {
 public:
  Code(std::string_view text, Dialect dialect);

  std::string_view text() const { return text_; }
  Dialect dialect() const { return dialect_; }
  std::size_t size() const { return tokens_.size(); }
  /// Empty past either end.
  std::string_view operator[](std::size_t at) const { return at < size() ? tokens_[at] : ""; }

  std::size_t start_of(std::size_t at) const { return tokens_[at].data() - text_.data(); }
  std::size_t end_of(std::size_t at) const { return start_of(at) + tokens_[at].size(); }
  /// The space and comments before a token.
  std::string_view gap_before(std::size_t at) const;

  bool is_word(std::size_t at) const;
  bool is_number(std::size_t at) const;
  /// A word that names something, as a keyword does not.
  bool is_name(std::size_t at) const;
  bool ends_operand(std::size_t at) const;

  /// The token after this one; for an opening bracket, after its partner. The angle brackets of a
  /// template count too.
  std::size_t after(std::size_t at) const {
    return at < size() ? std::max(partners_[at], at) + 1 : at + 1;
  }
  bool is_paired(std::size_t at) const { return partners_[at] != at; }
  /// The first of `signs` outside any brackets, or `within.end`.
  std::size_t find(Stretch within, std::initializer_list<std::string_view> signs) const;
  bool holds(Stretch within, std::string_view token) const;
  /// What lies between the `signs` that are outside any brackets.
  std::vector<Stretch> split(Stretch whole, std::initializer_list<std::string_view> signs) const;
  /// On one line.
  std::string spell(Stretch stretch) const;

 private:
  void add(std::string_view lexeme);
  void pair_brackets();
  void pair_angles(std::size_t open);

  std::string_view text_;
  Dialect dialect_;
  Lexemes tokens_;
  std::vector<std::size_t> partners_;
};

}  // namespace gridjudge
