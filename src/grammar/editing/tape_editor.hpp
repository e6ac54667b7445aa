#pragma once

#include "grammar/tape.hpp"

namespace gridjudge::grammar {

/// A tape that was read, with its choices listed by site for editing. splice() makes those lists
/// stale, so it must be the last edit.
class TapeEditor {
 public:
  explicit TapeEditor(Tape tape);
  TapeEditor(const TapeEditor&) = delete;

  /// The steps of each site that has any, in the order of the text.
  const std::vector<std::vector<Step*>>& sites() const { return sites_; }
  /// The number that gives a loop's or a string's length, if one does.
  Step* count_of(const Step& run) const;
  /// How many more rounds or letters the run's count allows.
  std::int64_t room_in(const Step& run) const;

  /// Where the rounds or letters of a changed run come from: an index into the old ones, or kFresh.
  using Sources = std::vector<std::size_t>;
  static constexpr std::size_t kFresh = -1;
  /// Puts `sources` in place of `count` rounds or letters from `first`, and mends the count. So do
  /// all runs with the same count, which makes one edit of a grid's column or of parallel lists.
  /// If the tape would grow far past any case that can be written, it throws OutOfMemory.
  void splice(const Step& run, std::size_t first, std::size_t count, const Sources& sources);

  Tape take(Step::Plan plan) &&;

 private:
  Tape tape_;
  std::vector<std::vector<Step*>> sites_;
};

/// A loop, or a string that is more than one letter of a list.
inline bool is_run(const Step& step) {
  return step.command->is_loop() || (step.value.is_string() && step.high > 1);
}

inline std::size_t length_of(const Step& run) {
  return run.value.is_string() ? run.value.text().size() : run.rounds.size();
}

}  // namespace gridjudge::grammar
