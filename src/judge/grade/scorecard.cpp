#include "judge/grade/scorecard.hpp"

#include <algorithm>

#include "core/text/display.hpp"
#include "judge/verdict/streaks.hpp"

namespace gridjudge {
namespace {

constexpr std::size_t kLongestSample = 16'000;
constexpr std::size_t kLongestInput = 2'000;

}  // namespace

void CaseResult::note_output(std::string_view answer, std::string_view printed) {
  constexpr std::size_t kReach = 150;  // An excerpt then goes on for a while after the difference.
  Difference difference = first_difference(answer, printed, kReach);
  output = excerpt(printed.substr(0, printed.find_last_not_of(" \r\n") + 1), kLongestSample);
  line = difference.line;
  expected = std::move(difference.answer);
  actual = std::move(difference.output);
}

Scorecard::Scorecard(const Submission& submission, const CaseList& cases, bool keep_failures)
    : result{.name = submission.name,
             .student = submission.student,
             .student_id = submission.student_id,
             .late = submission.late,
             .verdict = Verdict::ac,
             .total = cases.size(),
             .verdicts = std::vector(cases.size(), Verdict::not_run)},
      cases_(cases),
      keeps_failures_(keep_failures),
      // With groups, any failure may turn out to be the one that decides.
      kept_(cases.marking().groups ? cases.size()
            : keep_failures        ? SubmissionResult::kFailuresKept
                                   : 1) {}

void Scorecard::enter(std::size_t index, CaseResult outcome) {
  if (outcome.verdict == Verdict::ac) return pass(index, outcome.score);
  result.verdicts[index] = outcome.verdict;
  if (outcome.mismatch != Mismatch::none) mismatches_.emplace_back(index, outcome.mismatch);
  if (!would_keep(index)) return;
  if (cases_.is_sample(index) && (!result.failed_sample || index < result.failed_sample->index))
    result.failed_sample = {outcome, index, cases_.name(index)};
  outcome.output = {};
  result.failures.emplace(index, std::move(outcome));
  if (result.failures.size() > kept_) result.failures.erase(std::prev(result.failures.end()));
}

void Scorecard::enter_error(Verdict verdict, std::string_view message) {
  result.verdict = verdict;
  result.message = to_valid_utf8(message);
}

void Scorecard::skip_after(std::size_t index) {
  if (const std::optional<Group>& groups = cases_.marking().groups) {
    for (const std::size_t settled : groups->settled_by(index)) skip(settled);
  } else {
    skipped_.resize(cases_.size());
    std::fill(skipped_.begin() + static_cast<std::ptrdiff_t>(index) + 1, skipped_.end(), true);
  }
}

void Scorecard::drop_skipped() {
  for (std::size_t index = 0; index < skipped_.size(); ++index) {
    if (!skipped_[index]) continue;
    result.verdicts[index] = Verdict::not_run;
    if (!result.usage.empty()) result.usage[index] = {};
    result.failures.erase(index);
  }
}

std::optional<std::size_t> Scorecard::apply_groups(const Group& groups) {
  const Marking& marking = cases_.marking();
  std::vector<double> scores;
  for (std::size_t index = 0; index < cases_.size(); ++index) {
    const CaseWorth& worth = marking.of(index).worth;
    const auto given = validators_scores_.find(index);
    const double earned = given != validators_scores_.end() ? given->second : worth.if_accepted;
    scores.push_back(result.verdicts[index] == Verdict::ac ? earned : worth.if_rejected);
  }
  Standing standing = add_up(groups, result.verdicts, scores);
  if (marking.scoring != Marking::Scoring::none) result.groups = std::move(standing.groups);
  if (standing.verdict != Verdict::not_run) result.verdict = standing.verdict;
  const bool counts =
      marking.scoring == Marking::Scoring::always || standing.verdict == Verdict::ac;
  if (marking.scoring != Marking::Scoring::none && counts) result.score = standing.score;
  return standing.deciding_case;
}

std::string Scorecard::input_of(std::size_t index, std::size_t longest) const {
  const Validator* const validator = cases_.marking().of(index).validator;
  // In a dialogue, the input file is the validator's secret.
  if (validator != nullptr && validator->protocol().needs_program()) return "";
  return excerpt(cases_.input(index), longest);
}

void Scorecard::spell_out(FirstFailure& sample) const {
  const CaseMarking& marking = cases_.marking().of(sample.index);
  sample.input = input_of(sample.index, kLongestSample);
  sample.expected = excerpt(marking.as_shown(cases_.answer(sample.index)), kLongestSample);
  if (!sample.output.empty()) sample.actual = std::move(sample.output);
  sample.line = 0;
  sample.judge_message.clear();
}

SubmissionResult Scorecard::close() && {
  drop_skipped();
  if (result.failed_sample && is_skipped(result.failed_sample->index)) result.failed_sample.reset();
  if (result.failed_sample) spell_out(*result.failed_sample);
  for (std::span<const Verdict> rest = result.verdicts; !rest.empty();) {
    const std::span<const Verdict> streak = take_streak(rest);
    if (streak[0] == Verdict::ac) result.passed += streak.size();
  }
  for (const auto& [index, mismatch] : mismatches_) {
    if (!is_skipped(index)) ++result.mismatches[static_cast<std::size_t>(mismatch)];
  }
  const Marking& marking = cases_.marking();
  const bool scores_at_least_zero = marking.scoring == Marking::Scoring::always ||
                                    marking.scoring == Marking::Scoring::when_accepted;
  if (scores_at_least_zero && result.verdict != Verdict::ie) result.score = 0;

  auto failure = result.failures.begin();
  if (result.verdict == Verdict::ac) {
    if (failure != result.failures.end()) result.verdict = failure->second.verdict;
    const auto deciding = marking.groups ? apply_groups(*marking.groups) : std::nullopt;
    if (deciding && result.failures.contains(*deciding)) failure = result.failures.find(*deciding);
  }
  if (failure != result.failures.end())
    result.first_failure = {failure->second, failure->first, cases_.name(failure->first),
                            input_of(failure->first, kLongestInput)};
  if (!keeps_failures_) result.failures.clear();
  return std::move(result);
}

}  // namespace gridjudge
