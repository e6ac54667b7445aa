#pragma once

#include "explain/shrink.hpp"
#include "package/open/package_rules.hpp"

namespace gridjudge::jobs {

/// The same failure of a package's solution, on the smallest input that a few tries find.
inline SolutionFailure shrunk(const SolutionFailure& failure, const Problem& problem) {
  // Each try of a solution that has met a limit may do so again.
  int tries = failure.stopped_by == Limit::none ? 300 : 0;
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
          failure.stopped_by};
}

}  // namespace gridjudge::jobs
