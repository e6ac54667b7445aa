#include "core/json/json.hpp"
#include "core/text/display.hpp"
#include "report/account/advice.hpp"
#include "report/account/turning_point.hpp"
#include "report/findings.hpp"
#include "report/gradebook/formats.hpp"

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

std::string test_output(const CaseGroup& group, const SubmissionResult& submission,
                        const Account& account) {
  const auto told = std::ranges::find_if(account.cases, [&](const CaseAccount& each) {
    return each.index >= group.begin && each.index < group.end;
  });
  if (told == account.cases.end())
    return fmt::format("{}\n", meaning_of(group.verdict(submission)));
  return fmt::format("{}\n\n{}", told->title, text_of(told->passages));
}

/// The listed cases, and then the hidden ones as one test.
std::vector<Test> tests_of(const Feedback& feedback, const Account& account) {
  const GradedSubmission& submission = feedback.submission();
  std::vector<Test> tests;
  for (const CaseGroup& group : group_cases(submission.verdicts.size(), kMostTests)) {
    tests.push_back({group.name(feedback.grade), test_output(group, submission, account),
                     group.passed(submission), group.size()});
  }
  if (feedback.hidden_total > 0) {
    tests.push_back({"hidden cases",
                     fmt::format("{} of {} passed.\n", with_commas(feedback.hidden_passed),
                                 with_commas(feedback.hidden_total)),
                     feedback.hidden_passed, feedback.hidden_total});
  }
  const Passages step = submission.explanation
                            ? marked_step(feedback.grade.dataset.problem, *submission.explanation)
                            : Passages();
  const std::string insight = text_of(account.cause + account.advice + account.example + step);
  if (insight.empty() || tests.empty() || !submission.message.empty()) return tests;
  const auto failed = std::ranges::find_if_not(tests, &Test::is_passed);
  Test& explained = failed != tests.end() ? *failed : tests.front();
  // What a program printed on a sample may fill many screens, so it comes last.
  explained.output = insight + '\n' + explained.output;
  return tests;
}

/// A line for each group that has no others below it.
std::string group_lines(const std::vector<GroupResult>& groups) {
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
      "{}: {} of {} passed.\n{}{}", meaning_of(submission), with_commas(submission.passed),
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
  const Account account = feedback.account();
  const std::string build =
      submission.message.empty() ? "" : text_of(account.cause + account.advice);
  json::object results{{"score", points},
                       {"visibility", visibility},
                       {"output", (is_due ? summary_of(feedback) : "") + build}};
  const auto worth = [&](std::uint64_t cases) {
    return static_cast<double>(cases) * feedback.most_points /
           static_cast<double>(submission.total);
  };
  json::array& tests = results["tests"].emplace_array();
  for (const Test& test : tests_of(feedback, account)) {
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
