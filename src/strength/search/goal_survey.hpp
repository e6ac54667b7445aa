#pragma once

#include "strength/search/search.hpp"

namespace gridjudge {

/// What is known of the cases that meet one of an examiner's goals.
struct GoalFinding {
  std::vector<std::size_t> met_by;  ///< Places in the pool.
  std::size_t tried = 0;            ///< How many of the pool's cases were considered.
};

/// What one of that many goals may spend of a budget at a time. Without this bound, trying all of
/// them on costly cases could take many times the whole budget.
inline double share_of_goal(double seconds, std::size_t goals) {
  return seconds / 2 / static_cast<double>(std::max<std::size_t>(goals, 1));
}

/// Tries the pool's cases on each of the examiner's goals, until a few meet it. For a goal that
/// none meets it then tries variations, and one that succeeds joins the pool. `seconds` is a budget
/// of modelled time, as in search_for_cases().
std::vector<GoalFinding> survey_goals(const SolutionExaminer& examiner, const Breeder& breeder,
                                      std::vector<Specimen>& pool, std::uint64_t seed,
                                      double seconds);

}  // namespace gridjudge
