#include <algorithm>
#include <set>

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

std::string folder_for(std::string_view name, std::set<std::string>& taken) {
  constexpr std::size_t kLongestName = 240;  // In bytes, with room for a suffix.
  std::string plain = printable(name);
  if (plain.size() > kLongestName) plain = excerpt(plain, kLongestName / 4);
  std::ranges::replace(plain, '/', '_');
  if (plain.empty() || plain.front() == '.') plain.insert(0, "_");
  std::string folder = plain;
  for (int copy = 2; !taken.insert(folder).second; ++copy) {
    folder = fmt::format("{}-{}", plain, copy);
  }
  return folder;
}

/// All that gives an answer away goes here and not at the top, so that `visibility` covers it.
std::string test_output(const CaseGroup& group, const GradedSubmission& submission) {
  const Verdict verdict = group.verdict(submission);
  std::string text(verdict == Verdict::not_run ? "Not run" : name_of(verdict));
  const auto& failure = submission.first_failure;
  if (failure && failure->index >= group.begin && failure->index < group.end) {
    text += '\n' + failure_lines(submission) + explanation_text(submission, Length::brief);
  }
  return text;
}

std::string unscored_output(const SubmissionResult& submission) {
  if (submission.verdict == Verdict::ie)
    return "The grader failed, so this submission has no score yet.\n" +
           failure_summary(submission);
  return fmt::format("{}: grading stopped at the first failure, so there is no score yet.\n",
                     name_of(submission.verdict));
}

/// The package's own score, unless the user has other points to share out.
double points_for_score(const GradeResult& result, const SubmissionResult& submission,
                        const GradescopeOptions& options) {
  if (result.job.max_score.value_or(0) > 0)
    return options.points ? *options.points * share_earned(submission, result).value_or(0)
                          : *submission.score;
  throw UsageError(
      "the problem's scores have no maximum or are better when lower, so they are no points; use "
      "--format csv");
}

json::object results_for(const GradeResult& result, const GradedSubmission& submission,
                         const GradescopeOptions& options) {
  json::object results;
  results["extra_data"] = json::object{{"made_by", "gridjudge"},
                                       {"submission", submission.name},
                                       {"verdict", name_of(submission.verdict)}};
  // Users' text must not be read as markup.
  for (const char* key : {"output_format", "test_output_format", "test_name_format"}) {
    results[key] = "text";
  }
  if (!why_unscored(submission).empty()) {
    // Gradescope demands a score, at the top or on every test. This one takes no point away.
    results["output"] = unscored_output(submission);
    results["tests"] =
        json::array(1, json::object{{"name", "Not graded yet"}, {"score", 0}, {"max_score", 0}});
    return results;
  }
  const auto worth = [&](std::uint64_t cases) {
    const auto total = static_cast<double>(submission.total);
    return static_cast<double>(cases) * options.points.value_or(total) / total;
  };
  results["score"] = result.job.is_scoring ? points_for_score(result, submission, options)
                                           : worth(submission.passed);
  results["execution_time"] = wall_seconds_of(submission);
  results["visibility"] = options.visibility;
  results["output"] = fmt::format("{}: {} of {} passed.\n{}{}", name_of(submission.verdict),
                                  with_commas(submission.passed), counted(submission.total, "case"),
                                  group_lines(submission), submission.message);
  json::array& tests = results["tests"].emplace_array();
  for (const CaseGroup& group : group_cases(submission.total, kMostTests)) {
    tests.emplace_back(json::object{{"name", group.name(result)},
                                    {"score", worth(group.passed(submission))},
                                    {"max_score", worth(group.size())},
                                    {"output", test_output(group, submission)},
                                    {"visibility", options.visibility}});
    if (!result.job.is_scoring) continue;
    // There, a case has no points of its own.
    json::object& test = tests.back().as_object();
    test.erase("score");
    test.erase("max_score");
    test["status"] = group.verdict(submission) == Verdict::ac ? "passed" : "failed";
  }
  return results;
}

}  // namespace
}  // namespace gradescope

std::vector<GradescopeResult> report_gradescope(const GradeResult& result,
                                                const GradescopeOptions& options) {
  std::vector<GradescopeResult> files;
  std::set<std::string> taken;
  for (const GradedSubmission& submission : result.submissions) {
    files.push_back({gradescope::folder_for(submission.name, taken),
                     pretty_json(gradescope::results_for(result, submission, options))});
  }
  return files;
}

}  // namespace gridjudge
