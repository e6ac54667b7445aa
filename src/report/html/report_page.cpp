#include "report/html/report_page.hpp"

#include "package/open/open_problem.hpp"
#include "report/account/advice.hpp"
#include "report/html/class_page.hpp"
#include "report/html/page.hpp"
#include "report/html/parts.hpp"
#include "report/html/passages.hpp"
#include "report/html/replays.hpp"
#include "report/json/report_json.hpp"

namespace gridjudge {
namespace {

/// Names the problem on the page, if it is a built-in one.
void add_problem(const std::string& id, json::object& data) {
  if (const Problem* const problem = native_problem_with_id(id))
    data["problem_title"] = title_of(*problem);
}

// Each prepare() adds to a report's JSON what the page for that kind of report needs.

void prepare(const GradeResult& grade, json::object& data,
             std::span<const ExampleReview> reviews = {}) {
  add_problem(grade.dataset.problem, data);
  prepare_class_page(grade, reviews, data);
}

void prepare(const VerifyResult& verify, json::object& data) {
  prepare(verify, data, verify.reviews);
}

void prepare(const CheckResult& check, json::object& data) {
  add_problem(check.problem, data);
  const Account account = account_of(check);
  Replays replays(check.problem);
  Markup cards = card(check.verdict == Verdict::ac ? "It may have passed by luck" : "What is wrong",
                      markup_of(account.cause + account.advice));
  if (check.explanation) {
    cards += card("An input that shows it",
                  example_markup(account.example, replays.theatre_for(*check.explanation, "")));
  }
  data["account"] = cards.source();
  data["replays"] = replays.as_json();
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

void add_meanings(json::object& data) {
  json::object& meanings = data["verdict_meanings"].emplace_object();
  for (int verdict = 0; Verdict(verdict) != Verdict::not_run; ++verdict)
    meanings[name_of(Verdict(verdict))] = meaning_of(Verdict(verdict));
}

}  // namespace

std::string report_page(const Report& report, const ScoreOptions& scoring) {
  json::value data = to_json(report);
  add_meanings(data.as_object());
  if (scoring.any()) add_points(std::get<GradeResult>(report.result), scoring, data.as_object());
  std::visit([&](const auto& result) { prepare(result, data.as_object()); }, report.result);
  // A package's example submissions are shown as a class is.
  return html_page(report.kind() == "verify" ? "grade" : report.kind(), data);
}

}  // namespace gridjudge
