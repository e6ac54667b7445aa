#include "report/html/report_page.hpp"

#include <algorithm>

#include <boost/json/serialize.hpp>

#include "core/text/display.hpp"
#include "package/open/open_problem.hpp"
#include "report/findings.hpp"
#include "report/html/page.hpp"
#include "report/json/fields.hpp"
#include "report/json/report_json.hpp"
#include "report/turning_point.hpp"
#include "report/wording.hpp"

namespace gridjudge {
namespace {

constexpr std::uint64_t kGridColumns = 64;

// All the replays of a page share this many frames, of about 150 bytes each. A replay that is
// longer than its share shows only its two ends and the steps around its turning point.
constexpr std::size_t kFramesAPage = 40'000;
constexpr std::size_t kFewestFrames = 20;

struct Explained {
  std::string place;  ///< In the report.
  const Explanation& explanation;
  json::object& entry;
};

json::object replay_of(const TurningPoint& point, std::size_t frames) {
  if (point.model) frames /= 2;
  const StepChoice choice{.first = frames / 4,
                          .last = frames / 4,
                          .middle_begin = point.step - std::min(point.step, 3 * frames / 8),
                          .middle_end = point.step + 1 + frames / 8};
  const auto told = [&](const Story& story) {
    return to_json(story,
                   choose_frames(story, story.steps.size() > frames ? choice : StepChoice()));
  };
  json::object replay{{"story", told(point.right)}, {"start", point.step}};
  if (point.model) replay["model"] = told(*point.model);
  if (!point.when.empty()) {
    replay["mark"] = json::object{
        {"when", point.when}, {"right", point.right_does}, {"program", point.program_does}};
  }
  return replay;
}

/// Gives each entry the index of its replay. Equal failures share one. Each is JSON in a string:
/// the page parses only those that the reader opens.
json::array replays_for(const std::vector<Explained>& explained, const Problem* problem) {
  if (problem == nullptr) return {};
  std::map<std::string, std::size_t> indices;
  std::vector<const Explanation*> distinct;
  for (const auto& [place, explanation, entry] : explained) {
    // This explanation is of a user's package that only shares its name with a native problem.
    if (explanation.lacks_catalogue) continue;
    const auto& [input, expected, result] = explanation.counterexample;
    if (!problem->rules.is_valid(input)) {
      throw UsageError("found {} at {}.counterexample.input, expected one valid case",
                       excerpt(json::serialize(json::value(input)), 40), place);
    }
    const std::string key =
        fmt::format("{} {} {}\n{}", name_of(result.verdict), result.actual,
                    explanation.diagnosis ? explanation.diagnosis->fault : "", input);
    const auto [known, is_new] = indices.try_emplace(key, distinct.size());
    if (is_new) distinct.push_back(&explanation);
    entry["replay"] = known->second;
  }
  json::array replays;
  for (const Explanation* explanation : distinct) {
    const std::size_t share = std::max(kFewestFrames, kFramesAPage / distinct.size());
    replays.emplace_back(
        json::serialize(replay_of(*turning_point(problem->id, *explanation), share)));
  }
  return replays;
}

/// Puts what the table shows of a submission in place of its lists of cases.
void condense(const SubmissionResult& submission, const std::vector<CaseGroup>& groups,
              json::object& entry) {
  std::string letters;
  for (const CaseGroup& group : groups) letters += name_of(group.verdict(submission)).front();
  entry["cases"] = letters;
  entry.erase("failed_sample");
  if (submission.first_failure) entry["first_failure"].as_object().erase("input");
  entry["failure_summary"] = failure_summary(submission);
  if (submission.usage.empty()) return;
  const Usage peak = peak_usage(submission);
  entry["peak"] =
      json::object{{"cpu_us", peak.cpu_us}, {"memory_kib", peak.memory_kib}, {"warm", peak.warm}};
}

/// Names the problem on the page, if it is a built-in one.
const Problem* add_problem(const std::string& id, json::object& data) {
  const Problem* const problem = native_problem_with_id(id);
  if (problem != nullptr) data["problem_title"] = title_of(*problem);
  return problem;
}

// Each prepare() adds to a report's JSON what the page for that kind of report needs.

void prepare(const GradeResult& grade, json::object& data) {
  const std::vector<CaseGroup> groups = group_cases(grade.dataset.cases, kGridColumns);
  std::vector<Explained> explained;
  for (std::size_t index = 0; index < grade.submissions.size(); ++index) {
    const GradedSubmission& submission = grade.submissions[index];
    json::object& entry = data["submissions"].at(index).as_object();
    condense(submission, groups, entry);
    if (!submission.explanation) continue;
    explained.push_back({fmt::format(".submissions[{}]", index), *submission.explanation, entry});
  }
  json::array replays = replays_for(explained, add_problem(grade.dataset.problem, data));
  data["replays"] = std::move(replays);
  data.erase("case_names");
  std::vector<std::string> warnings = flaw_warnings(grade.flaws);
  std::ranges::copy(grade.warnings, std::back_inserter(warnings));
  if (data.contains("same_programs"))
    std::ranges::transform(grade.same_programs(), std::back_inserter(warnings),
                           same_program_sentence);
  if (!warnings.empty()) data["warnings"] = json::array(warnings.begin(), warnings.end());
  json::array& names = data["grid_columns"].emplace_array();
  for (const CaseGroup& group : groups) names.emplace_back(group.name(grade));
  data["cases_a_column"] = groups.empty() ? 1 : groups.front().size();
}

void prepare(const CheckResult& check, json::object& data) {
  std::vector<Explained> explained;
  if (check.explanation) explained.push_back({"", *check.explanation, data});
  json::array replays = replays_for(explained, add_problem(check.problem, data));
  data["replays"] = std::move(replays);
}

void prepare(const RunResult& run, json::object& data) { add_problem(run.dataset.problem, data); }
void prepare(const Audit& audit, json::object& data) { add_problem(audit.dataset.problem, data); }
void prepare(const BenchResult& /*bench*/, json::object& /*data*/) {}

void add_points(const GradeResult& grade, const ScoreOptions& scoring, json::object& data) {
  const Scorer scorer(grade, scoring);
  data["most_points"] = scorer.most_points();
  for (std::size_t index = 0; index < grade.submissions.size(); ++index) {
    if (const std::optional<double> points = scorer.points_of(grade.submissions[index]))
      data["submissions"].at(index).as_object()["points"] = *points;
  }
}

}  // namespace

std::string feedback_page(const Feedback& feedback) {
  const json::value report = JsonForm::write(feedback.grade);
  json::object data{
      {"submission", report.at("submissions").at(0)}, {"seed", feedback.grade.dataset.seed},
      {"hidden_passed", feedback.hidden_passed},      {"hidden_total", feedback.hidden_total},
      {"most_points", feedback.most_points},          {"late_penalty", feedback.late_penalty}};
  if (feedback.points) data["points"] = *feedback.points;
  json::array& groups = data["groups"].emplace_array();
  for (const auto& [name, passed, total, score, max_score] : feedback.groups) {
    json::object group{{"name", name}, {"passed", passed}, {"total", total}, {"score", score}};
    if (max_score) group["max_score"] = *max_score;
    groups.push_back(std::move(group));
  }
  const Problem* const problem = add_problem(feedback.grade.dataset.problem, data);
  json::object& entry = data["submission"].as_object();
  if (feedback.diagnosis) {
    entry["diagnosis"] = json::object{{"fault", feedback.diagnosis->fault},
                                      {"description", feedback.diagnosis->description()}};
  }
  std::vector<Explained> explained;
  if (const auto& explanation = feedback.submission().explanation)
    explained.push_back({".submissions[]", *explanation, entry});
  json::array replays = replays_for(explained, problem);
  data["replays"] = std::move(replays);
  return html_page("feedback", data);
}

std::string report_page(const Report& report, const ScoreOptions& scoring) {
  json::value data = to_json(report);
  if (scoring.any()) add_points(std::get<GradeResult>(report.result), scoring, data.as_object());
  std::visit([&](const auto& result) { prepare(result, data.as_object()); }, report.result);
  // A package's example submissions are shown as a class is.
  return html_page(report.kind() == "verify" ? "grade" : report.kind(), data);
}

}  // namespace gridjudge
