#pragma once

#include "explain/explanation.hpp"
#include "problem/narrator.hpp"
#include "report/account/passage.hpp"

namespace gridjudge {

/// A counterexample's game, and the step of it at which to look first.
struct TurningPoint {
  Story right;
  /// What the named fault does. It may be the shorter or the longer game. As long as both go on,
  /// their steps of one number are of one turn.
  std::optional<Story> model;
  std::size_t step = 0;
  std::string when;  ///< "second 4". Empty if nothing marks a step; `step` is then the last.
  std::string right_does;
  std::string program_does;

  Remark remark() const;  ///< For a point that marks a step.
};

/// With a named fault, it is the first step at which the two games differ. Otherwise it is the
/// moment that the program printed. Nothing unless the problem is a built-in one. Its input must
/// be valid, or this is a UsageError.
std::optional<TurningPoint> turning_point(const std::string& problem_id,
                                          const Explanation& explanation);

/// The remark on that step, and the boards after it as text. Empty if no step is marked.
Passages marked_step(const std::string& problem_id, const Explanation& explanation);

}  // namespace gridjudge
