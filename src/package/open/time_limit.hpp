#pragma once

// The time limit of a package that states none, from the runs of its example submissions.

#include "package/open/example_runs.hpp"

namespace gridjudge {

struct InferredLimit {
  double seconds = 0;  ///< 0 if no accepted solution could be timed.
  std::string reason;  ///< Such as "accepted/a.py takes 0.31 s, and the margin is 5".
  std::vector<std::string> warnings;
  std::vector<ExampleRun> runs;  ///< Those that were timed. A remembered limit has none.
};

/// The slowest run times the package's margin, rounded up to the package's resolution.
double limit_with_margin(double slowest_seconds, const Metadata& metadata);

/// Calls `infer` only if the cache has no limit for this machine's CPU and for `recipe`, which must
/// name all else that the limit depends on.
InferredLimit remembered_limit(Builder& builder, std::string_view recipe,
                               const std::function<InferredLimit()>& infer);

/// Times the examples that must not time out. `terms` gives the limits other than time.
InferredLimit infer_time_limit(const Package& package, const ExampleRunner& runner,
                               const Terms& terms);

/// The same, but remembered, so that a class which is graded in several calls has one limit. If no
/// solution can be timed, that is a UsageError, or a MachineError where one got IE.
InferredLimit remembered_time_limit(const Package& package, const ExampleRunner& runner,
                                    const CaseList& cases, const Terms& terms, Builder& builder);

}  // namespace gridjudge
