#pragma once

// testlib's patterns look like regular expressions, but are simpler. A pattern is a row of letters
// or classes with counts, and may end in a group of alternatives. A count takes as much as it can
// and never gives any back. A space means nothing unless it is escaped, even inside a class.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "verdicts.h"

namespace gridjudge::testlib {

/// A letter or a class, with its count.
struct Repeat {
  bool admits[256] = {};
  /// What to draw from. A letter that the class names twice is twice as likely.
  std::string choices;
  std::size_t least = 1;
  std::size_t most = 1;
};

/// A stretch of a pattern's source, which is consumed from the front.
class PatternSource {
 public:
  PatternSource(std::string_view text, std::string_view whole) : rest_(text), whole_(whole) {
    skip_spaces();
  }

  bool empty() const { return rest_.empty(); }

  /// The parts between the bars that are outside of all parentheses.
  std::vector<PatternSource> alternatives() const {
    std::vector<PatternSource> parts;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at < rest_.size(); at += rest_[at] == '\\' ? 2 : 1) {
      const char sign = rest_[at];
      depth += (sign == '(') - (sign == ')');
      require(depth >= 0 || sign == '(' || sign == ')' || sign == ' ');
      if (sign != '|' || depth != 0) continue;
      parts.emplace_back(rest_.substr(start, at - start), whole_);
      start = at + 1;
    }
    require(depth == 0);
    parts.emplace_back(rest_.substr(start), whole_);
    return parts;
  }

  /// Drops a pair of parentheses if it encloses all that is left.
  bool unwrap() {
    if (!is_at('(')) return false;
    std::size_t at = 1;
    for (int depth = 1; depth > 0 && at < rest_.size(); at += rest_[at] == '\\' ? 2 : 1) {
      depth += (rest_[at] == '(') - (rest_[at] == ')');
    }
    if (rest_.find_first_not_of(' ', at) != std::string_view::npos) return false;
    *this = PatternSource(rest_.substr(1, at - 2), whole_);
    return true;
  }

  Repeat take_repeat() {
    Repeat repeat;
    const bool is_class = take('[');
    const bool is_negated = is_class && take('^');
    repeat.choices = is_class ? take_class() : std::string(1, take_letter());
    for (const unsigned char letter : repeat.choices) repeat.admits[letter] = true;
    if (is_negated) {
      repeat.choices.clear();
      for (int letter = 0; letter < EOFC; ++letter) {
        repeat.admits[letter] = !repeat.admits[letter];
        if (repeat.admits[letter] && letter >= ' ' && letter <= '~') {
          repeat.choices += static_cast<char>(letter);
        }
      }
    }
    take_count(repeat);
    return repeat;
  }

 private:
  void require(bool is_legal) const {
    if (!is_legal) misuse("\"" + std::string(whole_) + "\" is not a pattern that testlib takes");
  }

  void skip_spaces() {
    while (is_at(' ')) rest_.remove_prefix(1);
  }

  bool is_at(char sign) const { return !rest_.empty() && rest_.front() == sign; }

  bool take(char sign) {
    if (!is_at(sign)) return false;
    take_letter();
    return true;
  }

  char take_letter() {
    if (is_at('\\')) rest_.remove_prefix(1);
    require(!rest_.empty());
    const char letter = rest_.front();
    rest_.remove_prefix(1);
    skip_spaces();
    return letter;
  }

  std::string take_class() {
    std::string letters;
    while (!take(']')) {
      letters += take_letter();
      if (!take('-')) continue;
      if (is_at(']')) {
        letters += '-';
        continue;
      }
      const char last = take_letter();
      require(letters.back() <= last);
      while (letters.back() != last) letters += static_cast<char>(letters.back() + 1);
    }
    return letters;
  }

  std::size_t take_number() {
    std::string digits;
    while (!is_at(',') && !is_at('}')) digits += take_letter();
    char* end = nullptr;
    const long number = std::strtol(digits.c_str(), &end, 10);
    require(end != digits.c_str());
    return number < 0 ? 0 : number;
  }

  void take_count(Repeat& repeat) {
    if (take('?')) {
      repeat.least = 0;
    } else if (take('+')) {
      repeat.most = SIZE_MAX;
    } else if (take('*')) {
      repeat.least = 0;
      repeat.most = SIZE_MAX;
    } else if (take('{')) {
      // To testlib, {3,} means exactly three.
      repeat.least = repeat.most = take_number();
      if (take(',') && !is_at('}')) {
        repeat.most = take_number();
        take(',');
      }
      require(take('}') && repeat.least <= repeat.most);
    }
  }

  std::string_view rest_;
  std::string_view whole_;
};

}  // namespace gridjudge::testlib

class pattern {  // NOLINT(readability-identifier-naming)
 public:
  pattern(std::string source) : pattern(gridjudge::testlib::PatternSource(source, source)) {
    source_ = std::move(source);
  }

  bool matches(std::string_view text) const {
    for (const auto& repeat : repeats_) {
      const std::size_t limit = std::min(repeat.most, text.size());
      std::size_t count = 0;
      while (count < limit && repeat.admits[static_cast<unsigned char>(text[count])]) ++count;
      if (count < repeat.least) return false;
      text.remove_prefix(count);
    }
    for (const pattern& ending : endings_) {
      if (ending.matches(text)) return true;
    }
    return endings_.empty() && text.empty();
  }

  /// Appends a text of this pattern to `out`, and leaves each choice to `dice`.
  template <class Dice>
  void generate(Dice& dice, std::string& out) const {
    for (const auto& repeat : repeats_) {
      for (std::size_t left = dice.count(repeat.least, repeat.most); left > 0; --left) {
        out += dice.letter(repeat.choices);
      }
    }
    if (!endings_.empty()) endings_[dice.alternative(endings_.size())].generate(dice, out);
  }

  template <class Random>
  std::string next(Random& numbers) const {
    return numbers.next(source_);
  }

  const std::string& src() const { return source_; }
  std::size_t shortest() const { return shortest_; }
  /// SIZE_MAX if there is no limit.
  std::size_t longest() const { return longest_; }
  /// The bytes that it matches anywhere, sorted. A negated class adds only printable ASCII.
  const std::string& alphabet() const { return alphabet_; }
  /// Whether it is a single letter or class with a count.
  bool is_plain() const { return repeats_.size() == 1 && endings_.empty(); }

 private:
  explicit pattern(gridjudge::testlib::PatternSource source) {
    for (;;) {
      const auto parts = source.alternatives();
      if (parts.size() > 1) {
        for (const auto& part : parts) endings_.push_back(pattern(part));
        break;
      }
      if (source.unwrap()) continue;
      repeats_.push_back(source.take_repeat());
      if (source.empty()) break;
    }
    measure();
  }

  void measure() {
    bool is_used[256] = {};
    shortest_ = endings_.empty() ? 0 : SIZE_MAX;
    for (const pattern& ending : endings_) {
      shortest_ = std::min(shortest_, ending.shortest_);
      longest_ = std::max(longest_, ending.longest_);
      for (const unsigned char letter : ending.alphabet_) is_used[letter] = true;
    }
    for (const auto& repeat : repeats_) {
      shortest_ += repeat.least;
      longest_ += std::min(repeat.most, SIZE_MAX - longest_);
      if (repeat.most == 0) continue;
      for (const unsigned char letter : repeat.choices) is_used[letter] = true;
    }
    for (int letter = 0; letter < 256; ++letter) {
      if (is_used[letter]) alphabet_ += static_cast<char>(letter);
    }
  }

  std::string source_;
  std::vector<gridjudge::testlib::Repeat> repeats_;
  std::vector<pattern> endings_;
  std::string alphabet_;
  std::size_t shortest_ = 0;
  std::size_t longest_ = 0;
};

namespace gridjudge::testlib {

/// A pattern as an argument. One that is given as a string is compiled once, and is kept for good.
struct Shape {
  Shape() = default;
  Shape(const pattern& given) : compiled(&given) {}
  Shape(const char* source) : compiled(&kept(source)) {}
  Shape(const std::string& source) : compiled(&kept(source)) {}

  static const pattern& kept(std::string_view source) {
    static auto& patterns = *new std::map<std::string_view, const pattern*>;
    if (const auto known = patterns.find(source); known != patterns.end()) return *known->second;
    const auto* fresh = new pattern(std::string(source));
    patterns[fresh->src()] = fresh;
    return *fresh;
  }

  const pattern* compiled = nullptr;
};

}  // namespace gridjudge::testlib
