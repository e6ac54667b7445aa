#pragma once

// The figures that several renderings give for a graded submission.

#include "dataset/case_range.hpp"
#include "report/grade_result.hpp"

namespace gridjudge {

/// Consecutive cases that a rendering shows as one.
struct CaseGroup : CaseRange {
  std::string name(const GradeResult& result) const;
  std::uint64_t passed(const SubmissionResult& submission) const;
  /// The verdict of the group's first case that was not accepted, or AC if there is none.
  Verdict verdict(const SubmissionResult& submission) const;
};

/// At most `limit` groups of one size, the last aside. Few cases get a group each.
std::vector<CaseGroup> group_cases(std::uint64_t cases, std::uint64_t limit);

/// True if --stop-on-fail or a package's rules left cases out after a failure.
bool stopped_early(const SubmissionResult& submission);

/// The most that any one case used of each measure.
Usage peak_usage(const SubmissionResult& submission);
double wall_seconds_of(const SubmissionResult& submission);

}  // namespace gridjudge
