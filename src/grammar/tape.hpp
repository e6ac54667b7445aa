#pragma once

// A tape holds the choices that make up one case. A command of the grammar that makes a choice is
// called a site, and each time that it runs is a Step. The step of a loop holds one tape for each
// round, so a round can be dropped or copied without disturbing the choices after it.

#include "grammar/language/syntax.hpp"
#include "grammar/writing/habit.hpp"

namespace gridjudge::grammar {

struct Step;
/// A Step for each choice of the program's top level or of one round of a loop, by Command::slot.
using Tape = CountedVector<Step>;

struct Step {
  /// What the writer does at this step. A number that is out of bounds becomes the nearest bound.
  enum class Plan : std::uint8_t {
    draw,
    draw_within,  ///< Draws a number, or a string's length, from `low` to `high`.
    keep,
    keep_offset,  ///< Keeps the distance from the lower bound, and so a rising list's gaps.
  };
  static constexpr std::size_t kNowhere = -1;

  const Command* command = nullptr;  ///< Null until the choice has been made.
  Plan plan = Plan::draw;
  /// A number or a string; for an IF that looks ahead, 0 or 1; for a loop, its count of rounds.
  Value value;
  Value low;  ///< The bounds that applied when the choice was made.
  Value high;
  std::size_t at = kNowhere;  ///< Where in the text the value starts.
  /// For a loop or a string, the `at` of the number that gives its length, if one does.
  std::size_t counted_at = kNowhere;
  CountedVector<Tape> rounds;

  bool is_kept() const { return plan >= Plan::keep; }
  /// The number itself, or a string's length. This is what `low` and `high` apply to.
  Value measure() const { return value.is_string() ? std::ssize(value.text()) : value; }
};

/// Visits the choices that have been made, in the order of the text.
template <class Visit>
void for_each_step(Tape& tape, const Visit& visit) {
  for (Step& step : tape) {
    if (step.command == nullptr) continue;
    visit(step);
    for (Tape& round : step.rounds) for_each_step(round, visit);
  }
}

}  // namespace gridjudge::grammar
