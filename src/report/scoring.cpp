#include "report/scoring.hpp"

#include <algorithm>
#include <cmath>

#include "core/files/path_parts.hpp"
#include "core/text/display.hpp"
#include "dataset/exported_name.hpp"
#include "report/findings.hpp"
#include "report/wording.hpp"

namespace gridjudge {

using Rule = ScoreOptions::Rule;

Scorer::Scorer(const GradeResult& grade, const ScoreOptions& options)
    : grade_(grade),
      options_(options),
      rule_(options.rule.value_or(grade.job.is_scoring ? Rule::groups : Rule::cases)) {
  if (rule_ != Rule::groups || grade.job.is_scoring) return;
  for (std::size_t index = 0; index < grade.case_names.size(); ++index) {
    const std::string& name = grade.case_names[index];
    if (!is_sample_name(name)) cases_by_folder_[folder_part(name)].push_back(index);
  }
  if (cases_by_folder_.size() < 2) {
    throw UsageError(
        "--scoring groups: the dataset has no groups; put its cases in a folder for each, or score "
        "by cases or all-or-nothing");
  }
}

double Scorer::most_points() const {
  const bool has_own_points = grade_.job.max_score.value_or(0) > 0;
  return options_.points.value_or(has_own_points ? *grade_.job.max_score
                                                 : static_cast<double>(grade_.dataset.cases));
}

bool Scorer::can_give_points() const {
  return rule_ != Rule::groups || !grade_.job.is_scoring || grade_.job.max_score.value_or(0) > 0;
}

std::string_view Scorer::why_unscored(const SubmissionResult& submission) const {
  if (submission.verdict == Verdict::ie) return "its verdict is IE";
  if (rule_ == Rule::all_or_nothing) return "";
  if (rule_ == Rule::groups && grade_.job.is_scoring) {
    return can_give_points() && submission.score
               ? ""
               : "the problem's scores have no maximum or are better when lower";
  }
  return stopped_early(submission)
             ? "--stop-on-fail ended it early; grade again without that, and with --resume"
             : "";
}

double Scorer::share_before_penalty(const SubmissionResult& submission) const {
  if (rule_ == Rule::cases)
    return static_cast<double>(submission.passed) / std::max<std::uint64_t>(submission.total, 1);
  const bool has_full_score =
      !grade_.job.max_score || submission.score >= *grade_.job.max_score - 1e-6;
  if (rule_ == Rule::all_or_nothing)
    return submission.verdict == Verdict::ac && has_full_score ? 1 : 0;
  if (grade_.job.is_scoring) return submission.score.value_or(0) / grade_.job.max_score.value_or(1);
  const auto passed = std::ranges::count_if(cases_by_folder_, [&](const auto& group) {
    return std::ranges::all_of(
        group.second, [&](std::size_t index) { return submission.verdicts[index] == Verdict::ac; });
  });
  return static_cast<double>(passed) / cases_by_folder_.size();
}

std::optional<double> Scorer::share_of(const SubmissionResult& submission) const {
  if (!why_unscored(submission).empty()) return std::nullopt;
  return share_before_penalty(submission) * (submission.late ? 1 - options_.late_penalty / 100 : 1);
}

std::optional<double> Scorer::points_of(const SubmissionResult& submission) const {
  const std::optional<double> share = share_of(submission);
  // Rounding to nine places hides the error of the division, so that 7 does not become 6.999...
  return share ? std::optional(std::round(*share * most_points() * 1e9) / 1e9) : std::nullopt;
}

bool Scorer::adds_up_cases(const SubmissionResult& submission) const {
  return rule_ == Rule::cases && (!submission.late || options_.late_penalty == 0);
}

std::vector<std::string> Scorer::warnings() const {
  std::vector<std::string> warnings = flaw_warnings(grade_.flaws);
  double best_failure = 0;
  for (const SubmissionResult& submission : grade_.submissions) {
    const std::string_view why = why_unscored(submission);
    if (!why.empty()) warnings.push_back(fmt::format("{} has no score: {}", submission.name, why));
    if (submission.verdict != Verdict::ac)
      best_failure = std::max(best_failure, share_of(submission).value_or(0));
  }
  if (!options_.rule && rule_ == Rule::cases && best_failure > 0) {
    warnings.push_back(
        fmt::format("every case counts alike, so a wrong submission earns up to {:.0f}%; --scoring "
                    "picks the rule",
                    std::floor(100 * best_failure)));
  }
  if (options_.late_penalty > 0 &&
      std::ranges::none_of(grade_.submissions, &SubmissionResult::late))
    warnings.emplace_back("no submission is marked late; grade late work with --late --resume");
  for (const std::vector<std::string>& names : grade_.same_programs())
    warnings.push_back(same_program_sentence(names));
  return warnings;
}

}  // namespace gridjudge
