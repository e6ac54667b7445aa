#pragma once

// This module makes strong tests, and says how strong given ones are (audit.hpp). A suite is chosen
// from a pool of cases by a Selection (selection.hpp). Start with build_suite() below, which draws
// the pool from a problem's native parts. For any other problem, search/ finds a pool by running
// the problem's own solution.

#include "problem/analyst.hpp"
#include "problem/problem.hpp"

namespace gridjudge {

inline constexpr std::size_t kSuiteSize = 64;
/// A suite catches each fault this often, so that no fault depends on a single case.
inline constexpr int kCatchesWanted = 2;

/// A small, strong dataset for grading programs.
struct Suite {
  std::vector<NamedCase> cases;  ///< The official samples, then from small to large.
  std::size_t pool_size = 0;     ///< How many cases they were chosen from.
  /// The faults that it does not catch twice, and the coverage points that it does not reach.
  std::vector<std::string> shortfalls;
  std::size_t faults = 0;
  std::size_t points = 0;
  // A searched suite promises nothing, so it has no shortfalls. It lists what no case meets.
  std::vector<Fault> missed;
  std::vector<CoveragePoint> unreached;
};

/// The suite of a problem that has an analyst. While it falls short, a few more pools are drawn.
/// The result depends on the arguments alone, and not on the number of threads.
Suite build_suite(const Problem& problem, std::uint64_t seed);

}  // namespace gridjudge
