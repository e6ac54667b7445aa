#pragma once

// The time limit of a package that states none, from the runs of its example submissions.

#include "package/open/example_runs.hpp"

namespace gridjudge {

struct InferredLimit {
  double seconds = 0;  ///< 0 if no accepted solution could be timed.
  std::string reason;  ///< Such as "accepted/a.py takes 0.31 s, and the margin is 5".
  std::vector<std::string> warnings;
  std::vector<ExampleRun> runs;  ///< That were made for it.
};

inline constexpr double kLongestTimedRun = 60;

double limit_with_margin(double slowest_seconds, const Metadata& metadata);

/// `terms` gives the other limits.
InferredLimit infer_time_limit(const Package& package, const ExampleRunner& runner,
                               const Terms& terms);

/// The same, but measured once for this package on this machine, so that a class which is graded in
/// several calls has one limit. Having nothing to go by is a UsageError, or a MachineError if the
/// solutions got IE.
InferredLimit remembered_time_limit(const Package& package, const ExampleRunner& runner,
                                    const CaseList& cases, const Terms& terms, Builder& builder);

}  // namespace gridjudge
