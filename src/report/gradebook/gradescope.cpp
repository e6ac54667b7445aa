#include "core/json/json.hpp"
#include "core/text/display.hpp"
#include "report/findings.hpp"
#include "report/gradebook/formats.hpp"
#include "report/insight_text.hpp"
#include "report/wording.hpp"

namespace gridjudge {
namespace gradescope {
namespace {

constexpr std::uint64_t kMostTests = 200;

bool holds(const CaseGroup& group, const std::optional<FirstFailure>& failure) {
  return failure && failure->index >= group.begin && failure->index < group.end;
}

std::string test_output(const CaseGroup& group, const Feedback& feedback) {
  const GradedSubmission& submission = feedback.submission();
  const Verdict verdict = group.verdict(submission);
  std::string text(verdict == Verdict::not_run ? "Not run" : name_of(verdict));
  const auto& failure =
      holds(group, submission.failed_sample) ? submission.failed_sample : submission.first_failure;
  if (holds(group, failure))
    text += '\n' + labelled_line("Input:\n", failure->input) +
            failure_lines({.first_failure = failure});
  if (submission.first_failure ? !holds(group, submission.first_failure) : group.begin > 0)
    return text;
  const bool lacks_example = feedback.diagnosis && !submission.explanation;
  const std::string insight =
      (lacks_example ? labelled_line("Likely mistake: ", feedback.diagnosis->description()) : "") +
      explanation_text(submission, Length::brief);
  return insight.empty() ? text : labelled_line("", text) + insight;
}

std::string summary_of(const Feedback& feedback) {
  const GradedSubmission& submission = feedback.submission();
  return fmt::format(
      "{}: {} of {} passed.\n{}{}", name_of(submission.verdict), with_commas(submission.passed),
      counted(submission.total, "case"), group_lines(submission),
      feedback.late_penalty > 0 ? fmt::format("Late work loses {:g}%.\n", feedback.late_penalty)
                                : "");
}

json::object unscored(const SubmissionResult& submission, std::string_view visibility) {
  // Gradescope demands a score, at the top or on every test. This one takes no point away.
  const std::string verdict =
      visibility == "visible" ? fmt::format("{}: ", name_of(submission.verdict)) : "";
  return {
      {"output", submission.verdict == Verdict::ie
                     ? "The grader failed, so this submission has no score yet.\n"
                     : verdict + "grading stopped early, so there is no score yet.\n"},
      {"tests",
       json::array(1, json::object{{"name", "Not graded yet"}, {"score", 0}, {"max_score", 0}})}};
}

json::object scored(const Feedback& feedback, double points, std::string_view visibility) {
  const GradedSubmission& submission = feedback.submission();
  // Students see the output at the top at once, but no total while a test is hidden.
  const bool is_due = visibility == "visible";
  json::object results{{"score", points},
                       {"execution_time", feedback.whole_seconds},
                       {"visibility", visibility},
                       {"output", (is_due ? summary_of(feedback) : "") + submission.message}};
  const auto worth = [&](std::uint64_t cases) {
    return static_cast<double>(cases) * feedback.most_points /
           static_cast<double>(submission.total);
  };
  json::array& tests = results["tests"].emplace_array();
  for (const CaseGroup& group : group_cases(submission.total, kMostTests)) {
    const std::string summary = !is_due && tests.empty() ? summary_of(feedback) + '\n' : "";
    json::object test{{"name", group.name(feedback.grade)},
                      {"output", summary + test_output(group, feedback)},
                      {"visibility", visibility}};
    if (feedback.adds_up_cases) {
      test["score"] = worth(group.passed(submission));
      test["max_score"] = worth(group.size());
    } else {
      test["status"] = group.verdict(submission) == Verdict::ac ? "passed" : "failed";
    }
    tests.emplace_back(std::move(test));
  }
  return results;
}

}  // namespace
}  // namespace gradescope

std::string gradescope_results(const Feedback& feedback, std::string_view visibility) {
  const GradedSubmission& submission = feedback.submission();
  json::object results;
  results["extra_data"] = json::object{{"made_by", "gridjudge"},
                                       {"submission", submission.name},
                                       {"verdict", name_of(submission.verdict)}};
  // Users' text must not be read as markup.
  for (const char* key : {"output_format", "test_output_format", "test_name_format"})
    results[key] = "text";
  for (const auto& [key, value] : feedback.points
                                      ? gradescope::scored(feedback, *feedback.points, visibility)
                                      : gradescope::unscored(submission, visibility))
    results[key] = value;
  return pretty_json(results);
}

}  // namespace gridjudge
