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

/// One row of Gradescope's page, which stands for one case or several.
struct Test {
  std::string name;
  std::string output;
  std::uint64_t passed;
  std::uint64_t cases;

  bool is_passed() const { return passed == cases; }
};

bool holds(const CaseGroup& group, const std::optional<FirstFailure>& failure) {
  return failure && failure->index >= group.begin && failure->index < group.end;
}

std::string test_output(const CaseGroup& group, const GradedSubmission& submission) {
  const Verdict verdict = group.verdict(submission);
  std::string text(verdict == Verdict::not_run ? "Not run" : name_of(verdict));
  const auto& failure =
      holds(group, submission.failed_sample) ? submission.failed_sample : submission.first_failure;
  if (!holds(group, failure)) return text;
  return text + '\n' + labelled_line("Input:\n", failure->input) +
         failure_lines({.first_failure = failure});
}

/// The listed cases, and then the hidden ones as one test.
std::vector<Test> tests_of(const Feedback& feedback) {
  const GradedSubmission& submission = feedback.submission();
  std::vector<Test> tests;
  for (const CaseGroup& group : group_cases(submission.verdicts.size(), kMostTests)) {
    tests.push_back({group.name(feedback.grade), test_output(group, submission),
                     group.passed(submission), group.size()});
  }
  if (feedback.hidden_total > 0) {
    tests.push_back({"hidden cases",
                     fmt::format("{} of {} passed.", with_commas(feedback.hidden_passed),
                                 with_commas(feedback.hidden_total)),
                     feedback.hidden_passed, feedback.hidden_total});
  }
  const bool lacks_example = feedback.diagnosis && !submission.explanation;
  const std::string insight =
      (lacks_example ? labelled_line("Likely mistake: ", feedback.diagnosis->description()) : "") +
      explanation_text(submission, Length::brief);
  if (insight.empty() || tests.empty()) return tests;
  const auto failed = std::ranges::find_if_not(tests, &Test::is_passed);
  Test& explained = failed != tests.end() ? *failed : tests.front();
  explained.output = labelled_line("", explained.output) + insight;
  return tests;
}

/// A line for each group that has no others below it.
std::string group_lines(const std::vector<GroupScore>& groups) {
  std::string text;
  for (auto group = groups.begin(); group != groups.end(); ++group) {
    if (group + 1 != groups.end() && (group + 1)->name.starts_with(group->name + '/')) continue;
    text += fmt::format("{}: {:g}{}\n", group->name, group->score,
                        group->max_score ? fmt::format(" of {:g}", *group->max_score) : "");
  }
  return text;
}

std::string summary_of(const Feedback& feedback) {
  const GradedSubmission& submission = feedback.submission();
  return fmt::format(
      "{}: {} of {} passed.\n{}{}", name_of(submission.verdict), with_commas(submission.passed),
      counted(submission.total, "case"), group_lines(feedback.groups),
      feedback.late_penalty > 0 ? fmt::format("Late work loses {:g}%.\n", feedback.late_penalty)
                                : "");
}

json::object unscored(const SubmissionResult& submission, std::string_view visibility) {
  // Gradescope demands a score, either at the top or on every test. A test worth 0 of 0 meets that
  // demand without giving the student a zero.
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
  // Gradescope shows the output at the top at once, even while it hides the tests and the total. So
  // until the results are visible, the summary goes into the first test.
  const bool is_due = visibility == "visible";
  json::object results{{"score", points},
                       {"visibility", visibility},
                       {"output", (is_due ? summary_of(feedback) : "") + submission.message}};
  const auto worth = [&](std::uint64_t cases) {
    return static_cast<double>(cases) * feedback.most_points /
           static_cast<double>(submission.total);
  };
  json::array& tests = results["tests"].emplace_array();
  for (const Test& test : tests_of(feedback)) {
    const std::string summary = !is_due && tests.empty() ? summary_of(feedback) + '\n' : "";
    json::object entry{
        {"name", test.name}, {"output", summary + test.output}, {"visibility", visibility}};
    if (feedback.adds_up_cases) {
      entry["score"] = worth(test.passed);
      entry["max_score"] = worth(test.cases);
    } else {
      entry["status"] = test.is_passed() ? "passed" : "failed";
    }
    tests.emplace_back(std::move(entry));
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
