#pragma once

#include <map>

#include "grammar/language/syntax.hpp"
#include "grammar/writing/habit.hpp"

namespace gridjudge::grammar {

/// What kind of case is wanted.
struct Shape {
  /// Loops end early, where they may, once the case has this many values.
  static constexpr std::size_t kMostValues = 1'500'000;

  Scale scale = Scale::largest;
  std::size_t most_values = kMostValues;
  bool is_uniform = false;  ///< Draws values uniformly, rather than by the habits of Style.
  std::map<std::string, int> fixed;  ///< The values that `generate --set` gives to variables.
};

/// Draws the values of one case. All sizes follow the scale of the Shape. Every other site picks a
/// Habit, and keeps it for the whole case.
class Style {
 public:
  Style(const Shape& shape, Random& random, std::size_t sites)
      : shape_(shape), random_(random), habits_(sites) {}

  Value size(const Value& low, const Value& high) {
    return draw_size(shape_.scale, low, high, random_);
  }
  /// `rounds_left` says how many more the enclosing loop has.
  Value value(const Command& site, const Value& low, const Value& high, std::int64_t rounds_left) {
    std::optional<Habit<Value>>& habit = habits_[site.site];
    if (!habit) habit.emplace(high - low, shape_.is_uniform, random_);
    return habit->draw(low, high, rounds_left, random_);
  }

 private:
  const Shape& shape_;
  Random& random_;
  std::vector<std::optional<Habit<Value>>> habits_;
};

}  // namespace gridjudge::grammar
