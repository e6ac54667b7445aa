#include "report/html/report_page.hpp"

#include <algorithm>

#include <boost/json/serialize.hpp>

#include "core/text/display.hpp"
#include "problems/registry.hpp"
#include "report/findings.hpp"
#include "report/html/page.hpp"
#include "report/json/report_json.hpp"
#include "report/wording.hpp"

namespace gridjudge {
namespace {

constexpr std::uint64_t kGridColumns = 64;

// A page's replays share this many frames, of about 150 bytes each. One that exceeds its share
// loses its middle.
constexpr std::size_t kFramesAPage = 40'000;
constexpr std::size_t kFewestFrames = 20;

/// Explanations by their place in the report.
using Explained = std::vector<std::pair<std::string, const Explanation*>>;

/// The replays of the counterexamples, keyed by input, so that equal inputs share one. Each is JSON
/// in a string: the page parses only those that the reader opens.
json::object replays_for(const Explained& explained, const Problem* problem) {
  json::object replays;
  if (problem == nullptr || problem->parts.narrator == nullptr) return replays;
  for (const auto& [place, explanation] : explained) {
    if (explanation->lacks_catalogue) continue;  // It is of a package that has a problem's name.
    const std::string& input = explanation->counterexample.input;
    if (!problem->rules.is_valid(input)) {
      throw UsageError("found {} at {}.counterexample.input, expected one valid case",
                       excerpt(json::serialize(json::value(input)), 40), place);
    }
    replays[input] = nullptr;
  }
  for (auto& replay : replays) {
    const std::size_t share = std::max(kFewestFrames, kFramesAPage / replays.size());
    const Story story = problem->narrator().tell(replay.key());
    const auto frames = choose_frames(story, {.first = share / 4, .last = share - share / 4});
    replay.value() = json::serialize(to_json(story, frames));
  }
  return replays;
}

/// Puts what the table shows of a submission in place of its lists of cases.
void condense(const SubmissionResult& submission, const std::vector<CaseGroup>& groups,
              json::object& entry) {
  std::string letters;
  for (const CaseGroup& group : groups) letters += name_of(group.verdict(submission)).front();
  entry["cases"] = letters;
  entry["failure_summary"] = failure_summary(submission);
  if (submission.usage.empty()) return;
  const Usage peak = peak_usage(submission);
  entry["peak"] =
      json::object{{"cpu_us", peak.cpu_us}, {"memory_kib", peak.memory_kib}, {"warm", peak.warm}};
}

/// Names the problem on the page, if it is a built-in one.
const Problem* add_problem(const std::string& id, json::object& data) {
  const Problem* const problem = built_in_problem(id);
  if (problem == nullptr || problem->id != id) return nullptr;
  data["problem_title"] = title_of(*problem);
  return problem;
}

// Each adds to a report's fields what its page needs.

void prepare(const GradeResult& grade, json::object& data) {
  const std::vector<CaseGroup> groups = group_cases(grade.dataset.cases, kGridColumns);
  Explained explained;
  for (std::size_t index = 0; index < grade.submissions.size(); ++index) {
    const GradedSubmission& submission = grade.submissions[index];
    condense(submission, groups, data["submissions"].at(index).as_object());
    if (!submission.explanation) continue;
    explained.emplace_back(fmt::format(".submissions[{}]", index), &*submission.explanation);
  }
  data.erase("case_names");
  std::vector<std::string> warnings = flaw_warnings(grade.flaws);
  std::ranges::copy(grade.warnings, std::back_inserter(warnings));
  if (!warnings.empty()) data["warnings"] = json::array(warnings.begin(), warnings.end());
  json::array& names = data["grid_columns"].emplace_array();
  for (const CaseGroup& group : groups) names.emplace_back(group.name(grade));
  data["cases_a_column"] = groups.empty() ? 1 : groups.front().size();
  data["replays"] = replays_for(explained, add_problem(grade.dataset.problem, data));
}

void prepare(const VerifyResult& verify, json::object& data) {
  GradeResult with_errors = verify;
  with_errors.warnings.insert(with_errors.warnings.begin(), verify.errors.begin(),
                              verify.errors.end());
  prepare(with_errors, data);
}

void prepare(const CheckResult& check, json::object& data) {
  Explained explained;
  if (check.explanation) explained.emplace_back("", &*check.explanation);
  data["replays"] = replays_for(explained, add_problem(check.problem, data));
}

void prepare(const RunResult& run, json::object& data) { add_problem(run.dataset.problem, data); }
void prepare(const Audit& audit, json::object& data) { add_problem(audit.dataset.problem, data); }
void prepare(const BenchResult& /*bench*/, json::object& /*data*/) {}

}  // namespace

std::string report_page(const Report& report) {
  json::value data = to_json(report);
  std::visit([&](const auto& result) { prepare(result, data.as_object()); }, report.result);
  // A package's example submissions are shown as a class is.
  return html_page(report.kind() == "verify" ? "grade" : report.kind(), data);
}

}  // namespace gridjudge
