#pragma once

#include "explain/hunt.hpp"
#include "jobs/jobs.hpp"

namespace gridjudge::jobs {

/// One stage of a check. It either lists its cases, or draws them for `seconds` of the budget.
struct PlannedStage {
  CaseOrigin origin;
  /// It is called only once the stage is reached, because a suite takes long to make.
  /// The cases last as long as the plan.
  std::function<std::span<const NamedCase>()> list;
  Draw draw;
  double seconds = 0;
};

struct CheckPlan {
  std::vector<PlannedStage> stages;  ///< The quickest to show a mistake come first.
  Words warnings;
};

/// A request whose input is invalid, or that leaves nothing to try, is a UsageError.
CheckPlan plan_check(const CheckRequest& request);

}  // namespace gridjudge::jobs
