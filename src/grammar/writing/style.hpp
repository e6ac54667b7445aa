#pragma once

#include <map>

#include "grammar/language/syntax.hpp"

namespace gridjudge::grammar {

/// How large the sizes of a case are drawn.
enum class Scale : std::uint8_t { least, tiny, small, any_magnitude, largest, each_its_own };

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
/// habit, such as staying near its lower bound, and keeps it for the whole case. That gives the
/// equal neighbours, sparse grids and gentle slopes that uniform draws almost never have.
class Style {
 public:
  Style(const Shape& shape, Random& random, std::size_t sites)
      : shape_(shape), random_(random), habits_(sites) {}

  Value size(const Value& low, const Value& high);
  /// `rounds_left` says how many more the enclosing loop has.
  Value value(const Command& site, const Value& low, const Value& high, std::int64_t rounds_left);

 private:
  struct Habit {
    enum class Kind : std::uint8_t {
      uniform,
      near_low,
      near_high,
      near_zero,
      ends,
      palette,
      cycle,
      mostly_one,
      walk,
      count_up,
      paced
    };
    Kind kind;
    Value reach;  ///< How far a value may lie from a bound, from 0 or from the last value.
    std::vector<Value> favourites;  ///< As offsets from the lower bound. Repeats give weight.
    int exceptions = 0;             ///< In a thousand draws, how many are uniform.
    std::size_t uses = 0;
    Value last_low;
    Value last;
  };
  Habit choose_habit(const Value& width);
  Value offset_by(Habit& habit, const Value& low, const Value& width, std::int64_t rounds_left);

  const Shape& shape_;
  Random& random_;
  std::vector<std::optional<Habit>> habits_;
};

/// From 0 to `most`, with each count of bits equally likely.
Value draw_any_magnitude(const Value& most, Random& random);

}  // namespace gridjudge::grammar
