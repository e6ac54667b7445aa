#pragma once

#include "explain/shrink.hpp"

namespace gridjudge::jobs {

/// The same failure of a package's solution, on the smallest input that a few tries find.
inline SolutionFailure shrunk(const SolutionFailure& failure, const Problem& problem) {
  // Each try of a solution that has timed out may do so again.
  int tries = failure.lost_seconds == 0 ? 300 : 0;
  const auto fails = [&](const std::string& input) {
    --tries;
    try {
      problem.rules.answer(input);
      return false;
    } catch (const SolutionFailure&) {
      return true;
    }
  };
  return {failure.what_happens,
          shrink(problem, failure.input, fails, [&] { return tries <= 0; }).text,
          failure.lost_seconds};
}

}  // namespace gridjudge::jobs
