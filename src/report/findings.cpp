#include "report/findings.hpp"

#include <algorithm>
#include <span>

namespace gridjudge {

std::string CaseGroup::name(const GradeResult& result) const {
  if (size() == 1) return fmt::format("case {}", result.case_name(begin));
  return fmt::format("cases {} to {}", result.case_name(begin), result.case_name(end - 1));
}

std::uint64_t CaseGroup::passed(const SubmissionResult& submission) const {
  return std::ranges::count(std::span(submission.verdicts).subspan(begin, size()), Verdict::ac);
}

Verdict CaseGroup::verdict(const SubmissionResult& submission) const {
  for (const Verdict verdict : std::span(submission.verdicts).subspan(begin, size())) {
    if (verdict != Verdict::ac) return verdict;
  }
  return Verdict::ac;
}

std::vector<CaseGroup> group_cases(std::uint64_t cases, std::uint64_t limit) {
  const std::uint64_t size = (cases + limit - 1) / limit;
  std::vector<CaseGroup> groups;
  CaseRange left{0, cases};
  for (CaseGroup group; left.take(size, group);) groups.push_back(group);
  return groups;
}

bool stopped_early(const SubmissionResult& submission) {
  return submission.first_failure && std::ranges::count(submission.verdicts, Verdict::not_run) > 0;
}

Usage peak_usage(const SubmissionResult& submission) {
  Usage peak;
  for (const Usage& usage : submission.usage) peak = peak.at_least(usage);
  return peak;
}

double wall_seconds_of(const SubmissionResult& submission) {
  std::uint64_t microseconds = 0;
  for (const Usage& usage : submission.usage) microseconds += usage.wall_us;
  return static_cast<double>(microseconds) / 1e6;
}

}  // namespace gridjudge
