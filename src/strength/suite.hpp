#pragma once

#include "problem/analyst.hpp"
#include "problem/problem.hpp"

namespace gridjudge {

inline constexpr std::size_t kSuiteSize = 64;

/// A small, strong dataset for grading programs.
struct Suite {
  std::vector<NamedCase> cases;  ///< The official samples, then from small to large.
  std::size_t pool_size = 0;     ///< How many cases they were chosen from.
  /// The faults that it does not catch twice, and the coverage points that it does not reach.
  std::vector<std::string> shortfalls;
  std::size_t faults = 0;
  std::size_t points = 0;
  // A package's suite makes no promise, and lists what it misses instead.
  std::vector<Fault> missed;
  std::vector<CoveragePoint> unreached;
};

/// Draws a pool and selects from it, in parallel, and draws more until nothing falls short. The
/// result depends on the arguments alone.
Suite build_suite(const Problem& problem, std::uint64_t seed);

}  // namespace gridjudge
