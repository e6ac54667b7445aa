#pragma once

#include <functional>

#include "grammar/language/regex/matcher.hpp"

namespace gridjudge::grammar {

/// A POSIX extended regular expression on bytes, for matching and for drawing strings. One that is
/// malformed, or too slow to match, is a ValueError.
class Pattern {
 public:
  /// Stands for no limit on a length.
  static constexpr std::size_t kEndless = Outline::kEndless;

  /// Where a drawing gets its choices.
  struct Dice {
    /// Each of these picks a number below its argument.
    std::function<std::size_t(std::size_t)> letter;
    std::function<std::size_t(std::size_t)> shape;
    /// Picks a count or a length from the first argument to the second, at the scale of the case.
    std::function<std::size_t(std::size_t, std::size_t)> size;
    /// Drawing stops once the string is longer than this.
    std::size_t most_bytes;
  };

  explicit Pattern(std::string_view expression);

  Match match_start(std::string_view text) const { return matcher_.match_start(text); }
  bool matches(std::string_view text) const { return match_start(text).length == text.size(); }

  std::size_t shortest() const { return root_.shortest; }
  std::size_t longest() const { return root_.longest; }
  /// The bytes that it draws from, in order.
  const std::string& alphabet() const { return alphabet_; }
  /// A list is a repeated group whose length varies and whose count has an upper bound, such as `(
  /// [0-9]+){1,1000}`. It is drawn by its count of rounds, since its length says little about that.
  bool has_list() const { return has_list_; }

  /// A string that is as near to `length` as it can be. It matches, unless an anchor or a greedy
  /// repetition forbids that.
  std::string draw(std::size_t length, const Dice& dice) const;
  /// Like draw(), but the dice give each list its count. The string aims for at most `room` bytes.
  std::string draw_lists(std::size_t room, const Dice& dice) const;

 private:
  Outline root_;
  Matcher matcher_;
  std::string alphabet_;
  bool has_list_;
};

}  // namespace gridjudge::grammar
