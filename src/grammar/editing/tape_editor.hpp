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
  /// How many more rounds or letters the run may have. A run is a loop or a string; see is_run().
  std::int64_t room_in(const Step& run) const;

  /// Where the rounds or letters of a changed run come from: an index into the old ones, or kFresh.
  using Sources = std::vector<std::size_t>;
  static constexpr std::size_t kFresh = -1;
  /// Replaces `count` rounds or letters, from `first` on, by `sources`, and corrects the number
  /// that counts them. Every run with that count is changed alike, so one call edits a grid's
  /// column or parallel lists. If the tape would outgrow any case, it throws OutOfMemory.
  void splice(const Step& run, std::size_t first, std::size_t count, const Sources& sources);

  /// Gives up the tape, with `plan` set for every integer that was to be kept.
  Tape take(Step::Plan plan) &&;

 private:
  Tape tape_;
  std::vector<std::vector<Step*>> sites_;
};

/// Whether the step has a length to edit: it is a loop, or a string that may exceed one letter.
inline bool is_run(const Step& step) {
  return step.command->is_loop() || (step.value.is_string() && step.high > 1);
}

inline std::size_t length_of(const Step& run) {
  return run.value.is_string() ? run.value.text().size() : run.rounds.size();
}

}  // namespace gridjudge::grammar
