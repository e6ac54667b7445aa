#pragma once

// A case as the choices that make it. Reading a case fills a tape, and writing follows one, so an
// edit of the tape gives another case that is valid by construction.

#include "grammar/language/syntax.hpp"

namespace gridjudge::grammar {

/// The most rounds or letters that are drawn where the program sets no limit.
inline constexpr std::int64_t kLongestOpenRun = 100;

struct Step;
/// A Step for each choice of the program's top level or of one round of a loop, by Command::slot.
using Tape = CountedVector<Step>;

struct Step {
  /// What writing does here. It brings any value into the bounds that hold by then.
  enum class Plan : std::uint8_t {
    draw,
    draw_within,  ///< From `low` to `high`; for a string, that is its length.
    keep,
    keep_offset,  ///< From the lower bound, so that the gaps of a rising list stay.
  };
  static constexpr std::size_t kNowhere = -1;

  const Command* command = nullptr;  ///< Null until the choice has been made.
  Plan plan = Plan::draw;
  /// A number or a string; for an IF that looks ahead, 0 or 1; for a loop, its count of rounds.
  Value value;
  Value low;  ///< The bounds that held.
  Value high;
  std::size_t at = kNowhere;  ///< Where in the text the value starts.
  /// Where the number starts that gives a loop's or a string's length.
  std::size_t counted_at = kNowhere;
  CountedVector<Tape> rounds;

  bool is_kept() const { return plan >= Plan::keep; }
  /// What `low` and `high` bound.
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
