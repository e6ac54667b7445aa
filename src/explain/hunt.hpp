#pragma once

#include <vector>

#include "explain/subject.hpp"

namespace gridjudge {

/// What came of looking for a case that a program fails.
struct Hunt {
  std::uint64_t suite_cases = 0;  ///< Both counts include the failing case.
  std::uint64_t fresh_cases = 0;
  std::uint64_t dropped_cases = 0;  ///< They are in neither count.
  /// In order, up to the failure. Only a diagnosis needs them, so they are kept only for that.
  std::vector<Observation> passed_in_suite;
  std::optional<Observation> failure;  ///< The first in order, whichever thread found it.
};

/// Gives the fresh case of each number.
using Draw = std::function<std::string(std::uint64_t number)>;

/// Tries the suite, then fresh cases within `budget`, on every thread of the current arena. Each
/// thread calls `start_judge` for a way to run the program that it need not share. The whole suite
/// is tried, unless the budget has a patience of its own and that runs out. The problem is asked
/// only for the answers that the suite lacks.
Hunt hunt_for_failure(const Problem& problem, std::span<const NamedCase> suite,
                      const std::function<RunProgram()>& start_judge, const Draw& draw,
                      Budget budget);
/// The same with the mixed cases of that seed.
Hunt hunt_for_failure(const Problem& problem, std::span<const NamedCase> suite,
                      const std::function<RunProgram()>& start_judge, std::uint64_t seed,
                      Budget budget);

}  // namespace gridjudge
