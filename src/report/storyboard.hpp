#pragma once

#include <limits>
#include <map>

#include "problem/narrator.hpp"

namespace gridjudge {

/// What stands where, once some steps of a story have been applied in order.
class Scene {
 public:
  void apply(const Story::Step& step);
  const std::vector<Story::Figure>& at(Story::Square square) const;
  /// The changes that turn `earlier` into this scene.
  std::vector<Story::Change> changes_since(const Scene& earlier) const;

 private:
  std::map<Story::Square, std::vector<Story::Figure>> figures_;
};

/// Which steps of a story to show. Step 0 is the set-up.
struct StepChoice {
  int from_time = 0;
  int to_time = std::numeric_limits<int>::max();
  /// Of the steps between those times, only so many at the start and so many at the end.
  std::size_t first = std::numeric_limits<std::size_t>::max();
  std::size_t last = 0;
  /// Also the steps from `middle_begin` up to `middle_end`.
  std::size_t middle_begin = 0;
  std::size_t middle_end = 0;
};

/// A step that is shown. Its changes lead from the frame before, across any steps left out.
struct Frame {
  std::size_t number;
  Story::Step step;
};

std::vector<Frame> choose_frames(const Story& story, const StepChoice& choice);

}  // namespace gridjudge
