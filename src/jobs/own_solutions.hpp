#pragma once

#include "core/system/lazy.hpp"
#include "explain/hunt.hpp"
#include "package/open/open_problem.hpp"
#include "problem/dropped_cases.hpp"

namespace gridjudge::jobs {

/// A package's accepted solutions, as witnesses of whether a failure is the program's own fault.
/// They are built when they are first asked. Thread-safe.
class OwnSolutions {
 public:
  OwnSolutions(const OpenProblem& opened, const Terms& terms);

  /// True if the program broke a limit on a case where the solution that gives the answers breaks
  /// one too. The case is then noted as dropped.
  bool excuse(const Observation& failure);
  /// Runs as `run` does, but drops the cases that are excused.
  RunProgram made_fair(RunProgram run);
  Words warnings() const { return dropped_.warnings(); }

  /// Throws a UsageError that shows the case if one of them fails there, other than by a limit.
  void require_agreement(const Observation& failure) const;
  /// The same if a hunt finds a case on which two of them differ. That case is shrunk first.
  void require_agreement(std::span<const NamedCase> cases, std::uint64_t seed,
                         double seconds) const;

 private:
  const OpenProblem& opened_;
  Lazy<std::deque<AcceptedSolution>> accepted_;
  DroppedCases dropped_;
};

/// Runs an accepted solution on `cases`, and then on fresh ones within a budget of `seconds`. A
/// breach of a limit is returned only if no other failure is found.
std::optional<Observation> failure_of_solution(const Problem& problem, const Program& solution,
                                               std::span<const NamedCase> cases, std::uint64_t seed,
                                               double seconds);

}  // namespace gridjudge::jobs
