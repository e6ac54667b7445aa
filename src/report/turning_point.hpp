#pragma once

#include "explain/explanation.hpp"
#include "problem/narrator.hpp"

namespace gridjudge {

/// A counterexample's game, and the step of it at which to look first.
struct TurningPoint {
  Story right;
  std::optional<Story> model;  ///< What the named fault does. It may be the shorter or the longer.
  std::size_t step = 0;
  std::string when;  ///< "second 4". Empty if nothing marks a step; `step` is then the last.
  std::string right_does;
  std::string program_does;
};

/// With a named fault, it is the first step at which the two games differ. Otherwise it is the
/// moment that the program printed. Nothing unless the problem is a built-in one. Its input must
/// be valid, or this is a UsageError.
std::optional<TurningPoint> turning_point(const std::string& problem_id,
                                          const Explanation& explanation);

}  // namespace gridjudge
