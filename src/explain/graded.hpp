#pragma once

#include "explain/explanation.hpp"
#include "judge/scorecard.hpp"

namespace gridjudge {

/// Explains a result that was graded with its failures kept. Without a `judge`, nothing is run.
/// There is no explanation unless it failed on a case that is valid and has the right answer
/// stored.
std::optional<Explanation> explain_graded(const Problem& problem, const CaseList& cases,
                                          const HiddenCases& hidden, const SubmissionResult& result,
                                          Judge* judge);

}  // namespace gridjudge
