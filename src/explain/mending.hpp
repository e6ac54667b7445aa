#pragma once

#include <span>

#include "explain/location.hpp"
#include "explain/subject.hpp"

namespace gridjudge {

/// How far the search for a fix got.
struct FixSearch {
  std::uint64_t edits = 0;  ///< 0 if the program cannot be edited.
  std::uint64_t tried = 0;
  std::string file;  ///< The one that was edited, if the program has several.
};

struct MendingJob {
  const Problem& problem;
  Builder& builder;
  const ProgramSource& source;
  const Terms& terms;
  const Observation& failure;
  std::span<const Location> suspects;  ///< These lines are tried first.
  std::uint64_t seed = 1;
  double fresh_seconds = 0;  ///< The budget for the fresh cases that a fix must pass.
  double seconds = 0;  ///< The budget for the whole search. No edit is begun once it is spent.
};

/// Looks for one edit of the program's first file, after which it passes the suite and fresh cases
/// and has gained no undefined behaviour. Which edits are tried, and in what order, does not depend
/// on the machine, its load or the count of threads.
std::optional<Location> find_fix(const MendingJob& job, FixSearch& search);

}  // namespace gridjudge
