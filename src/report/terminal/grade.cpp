#include <algorithm>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "report/account/causes.hpp"
#include "report/terminal/summaries.hpp"
#include "report/terminal/table.hpp"
#include "report/wording.hpp"

namespace gridjudge {
namespace {

std::string count_verdicts(const GradeResult& result) {
  std::vector<std::string> counts;
  for (std::size_t verdict = 0; verdict < kVerdictNames.size(); ++verdict) {
    const std::size_t count = result.count_of(Verdict(verdict));
    if (count > 0)
      counts.push_back(fmt::format("{} {}", with_commas(count), kVerdictNames[verdict]));
  }
  const bool unconfined =
      result.job.kind == SubmissionKind::programs && result.job.confinement == Confinement::none;
  return fmt::format(
      "{} on {} in {:.2f} s{}{}{}\n", counted(result.submissions.size(), "submission"),
      counted(result.dataset.cases, "case"), result.wall_seconds,
      unconfined ? ", without a sandbox" : "", counts.empty() ? "" : ": ", joined_by(counts, ", "));
}

std::string explanations_table(const GradeResult& result) {
  const bool names_mistakes =
      std::ranges::any_of(result.submissions, [](const GradedSubmission& each) {
        return each.explanation &&
               (!each.explanation->lacks_catalogue || each.explanation->other_run ||
                !each.locations.empty() || each.busy_line);
      });
  Table table({{"Submission"},
               {.heading = "Likely mistake", .is_shown = names_mistakes},
               {"Expected"},
               {"Got"},
               {"Smallest failing input"}});
  for (const GradedSubmission& submission : result.submissions) {
    if (!submission.explanation) continue;
    const auto& [input, expected, run] = submission.explanation->counterexample;
    const std::string got = run.verdict == Verdict::wa ? with_return_signs(run.actual)
                                                       : std::string(name_of(run.verdict));
    table.add_row({submission.name, known_cause(submission).value_or("unknown"),
                   excerpt(with_return_signs(expected), 12), excerpt(got, 12),
                   excerpt(with_return_signs(input), 48)});
  }
  std::string alike;
  for (const std::vector<std::string>& group : result.groups_failing_alike())
    alike +=
        printable(fmt::format("{} fail alike: {}", group.size(), joined_by(group, ", "))) + '\n';
  Table mistakes({{"Count", Table::Align::right}, {"Common mistake"}, {"What the program does"}});
  for (const auto& [fault, description, count] : result.common_mistakes()) {
    mistakes.add_row({with_commas(count), fault, description});
  }
  if (table.is_empty()) return "";
  return fmt::format("\n{}\n{}{}", table.render(),
                     mistakes.is_empty() ? "" : mistakes.render() + '\n',
                     alike.empty() ? "" : alike + '\n');
}

std::string remark(std::string_view label, const SubmissionResult& submission,
                   std::string_view text) {
  constexpr std::size_t kLongestRemark = 200;
  if (text.empty()) return "";
  return printable(fmt::format("{} for {}: {}", label, submission.name,
                               excerpt(with_return_signs(text), kLongestRemark))) +
         '\n';
}

}  // namespace

std::string grade_text(const GradeResult& result) {
  const bool has_students = std::ranges::any_of(
      result.submissions, [](const auto& submission) { return !submission.student.empty(); });
  Table table({{.heading = "Student", .is_shown = has_students},
               {"Submission"},
               {"Verdict"},
               {"Score", Table::Align::right, result.job.is_scoring},
               {"Passed", Table::Align::right},
               {"First failure"}});
  std::string hints;
  for (const GradedSubmission& submission : result.submissions) {
    table.add_row({submission.student + (submission.late ? " (late)" : ""), submission.name,
                   std::string(name_of(submission.verdict)),
                   submission.score ? fmt::format("{:g}", *submission.score) : "",
                   fmt::format("{}/{}", submission.passed, submission.total),
                   failure_summary(submission)});
    if (!submission.locations.empty()) {
      const Location& location = submission.locations[0];
      hints += remark(label_of(location.kind), submission, location_sentence(location));
    }
    if (!submission.first_failure) continue;
    hints += remark("Hint", submission, submission.first_failure->hint) +
             remark("Judge's message", submission, submission.first_failure->judge_message);
  }
  if (result.job.stop_on_fail && result.count_of(Verdict::ac) < result.submissions.size()) {
    hints += "Programs were stopped at their first failure, so Passed is no score.\n";
  }
  if (!result.rules.empty()) hints += printable_lines(result.rules) + '\n';
  return table.render() + '\n' + hints + count_verdicts(result) + explanations_table(result);
}

}  // namespace gridjudge
