#pragma once

#include "judge/grade/scorecard.hpp"

namespace gridjudge {

/// Grades each submission's answers, on every thread of the current arena. Whatever goes wrong
/// with one submission is its verdict.
std::vector<SubmissionResult> grade_outputs(std::span<const Submission> submissions,
                                            const CaseList& cases, bool keep_failures = false);

}  // namespace gridjudge
