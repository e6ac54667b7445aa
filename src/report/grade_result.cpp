#include "report/grade_result.hpp"

#include <algorithm>

#include "core/system/child_process.hpp"

namespace gridjudge {
namespace {

/// The names of submissions with equal keys, in groups of two or more, the largest first. A key of
/// 0 means that there is none, so it makes no group.
std::vector<Words> names_that_share(
    const std::vector<GradedSubmission>& submissions,
    const std::function<std::uint64_t(const GradedSubmission&)>& key_of) {
  std::map<std::uint64_t, std::size_t> places;
  std::vector<Words> groups;
  for (const GradedSubmission& submission : submissions) {
    if (key_of(submission) == 0) continue;
    const auto [place, is_new] = places.try_emplace(key_of(submission), groups.size());
    if (is_new) groups.emplace_back();
    groups[place->second].push_back(submission.name);
  }
  std::vector<Words> shared;
  for (Words& group : groups) {
    if (group.size() < 2) continue;
    const auto place = std::ranges::upper_bound(shared, group.size(), std::greater(),
                                                [](const Words& names) { return names.size(); });
    shared.insert(place, std::move(group));
  }
  return shared;
}

}  // namespace

std::size_t GradeResult::count_of(Verdict verdict) const {
  return std::ranges::count(submissions, verdict, &SubmissionResult::verdict);
}

std::vector<CommonMistake> GradeResult::common_mistakes() const {
  std::vector<CommonMistake> mistakes;
  for (const GradedSubmission& submission : submissions) {
    if (!submission.explanation || !submission.explanation->diagnosis) continue;
    const Diagnosis& diagnosis = *submission.explanation->diagnosis;
    auto known = std::ranges::find(mistakes, diagnosis.fault, &CommonMistake::fault);
    if (known == mistakes.end()) {
      known = mistakes.insert(known, {diagnosis.fault, diagnosis.description()});
    }
    ++known->count;
  }
  std::ranges::sort(mistakes, {}, [](const CommonMistake& mistake) {
    return std::pair<int, std::string_view>(-mistake.count, mistake.fault);
  });
  return mistakes;
}

std::vector<Words> GradeResult::groups_failing_alike() const {
  return names_that_share(submissions, [](const GradedSubmission& submission) {
    const std::optional<Explanation>& explanation = submission.explanation;
    return explanation && !explanation->diagnosis ? explanation->signature : 0;
  });
}

std::vector<Words> GradeResult::same_programs() const {
  return names_that_share(submissions, [](const auto& each) { return each.code_checksum; });
}

}  // namespace gridjudge
