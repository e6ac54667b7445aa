#include <algorithm>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "report/account/causes.hpp"
#include "report/findings.hpp"
#include "report/gradebook/formats.hpp"
#include "report/wording.hpp"

namespace gridjudge {
namespace csv {
namespace {

using Row = std::vector<std::string>;

bool looks_like_formula(std::string_view text) {
  // Excel in East Asian locales takes the full-width signs too.
  constexpr std::array<std::string_view, 8> kSigns{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  const std::string_view token = take_token(text);
  return std::ranges::any_of(kSigns, [&](auto sign) { return token.starts_with(sign); });
}

std::string text_cell(std::string_view bytes) {
  const std::string text = printable(bytes);
  return (looks_like_formula(text) ? "\"'" : "\"") + with_each_replaced(text, "\"", "\"\"") + '"';
}

std::string answer_cell(const std::string& answer) {
  return plain_integer(answer) ? answer : text_cell(answer);
}

std::string number_cell(double number) { return fmt::format("{:.12g}", number); }

std::string line(const Row& cells) { return joined_by(cells, ",") + "\r\n"; }

std::string heading_line(const Row& headings) {
  Row cells;
  std::ranges::transform(headings, std::back_inserter(cells), text_cell);
  return "\uFEFF" + line(cells);
}

Row gradebook_row(const GradedSubmission& submission, const Scorer& scorer) {
  // Marks that are not known stay empty, so that they cannot be taken for a zero.
  const bool marked =
      submission.verdict != Verdict::ie && (submission.score || !stopped_early(submission));
  const std::string mistake = mistake_sentence(submission);
  const bool ran = !submission.usage.empty();
  const Usage peak = peak_usage(submission);
  const std::optional<double> share = scorer.share_of(submission);
  return {text_cell(submission.name),
          text_cell(submission.student),
          text_cell(name_of(submission.verdict)),
          marked ? std::to_string(submission.passed) : "",
          std::to_string(submission.total),
          share ? fmt::format("{:.6g}", 100 * *share) : "",
          text_cell(submission.late ? "late" : ""),
          text_cell(submission.language),
          ran ? fmt::format("{}", peak.cpu_us / 1e3) : "",
          ran ? std::to_string(peak.memory_kib) : "",
          text_cell(failure_summary(submission)),
          mistake.empty() ? "" : text_cell(mistake)};
}

std::string gradebook(const GradeResult& grade, const ScoreOptions& scoring) {
  const Scorer scorer(grade, scoring);
  Row headings{"name",       "student",        "verdict",       "passed",
               "total",      "percent",        "late",          "language",
               "max_cpu_ms", "max_memory_kib", "first_failure", "likely_mistake"};
  if (grade.job.is_scoring) headings.emplace_back("score");
  std::string text = heading_line(joined(headings, {"student_id", "points", "same_as"}));
  std::map<std::string, std::string> twins;
  for (const std::vector<std::string>& names : grade.same_programs()) {
    for (const std::string& name : names) twins[name] = names[name == names[0] ? 1 : 0];
  }
  const auto number_or_nothing = [](std::optional<double> number) {
    return number ? number_cell(*number) : "";
  };
  for (const GradedSubmission& submission : grade.submissions) {
    Row row = gradebook_row(submission, scorer);
    if (grade.job.is_scoring) row.push_back(number_or_nothing(submission.score));
    text += line(joined(
        row, {text_cell(submission.student_id), number_or_nothing(scorer.points_of(submission)),
              text_cell(twins[submission.name])}));
  }
  return text;
}

std::string table_of(const CheckResult& check) {
  return heading_line({"source", "problem", "verdict", "cases_tried"}) +
         line({text_cell(check.source), text_cell(check.problem), text_cell(name_of(check.verdict)),
               std::to_string(check.cases_tried)});
}

std::string table_of(const RunResult& run) {
  std::string text = heading_line({"case", "expected", "actual", "error"});
  for (const auto& [name, expected, actual, error, marked_line] : run.tally.failures) {
    text += line({text_cell(name), answer_cell(expected), actual ? answer_cell(*actual) : "",
                  actual ? "" : text_cell(error)});
  }
  return text;
}

std::string table_of(const Audit& audit) {
  std::string text = heading_line({"name", "cases", "first_case", "description"});
  for (const auto& [fault, cases, first_case] : audit.faults) {
    text += line({text_cell(fault.name), std::to_string(cases),
                  cases > 0 ? text_cell(first_case) : "", text_cell(fault.description)});
  }
  return text;
}

std::string table_of(const BenchResult& bench) {
  std::string text =
      heading_line({"problem", "name", "cases_per_second", "bytes_per_second", "spread"});
  for (const ProblemProfile& profile : bench.problems) {
    for (const Measurement& stage : profile.stages) {
      const auto [median, spread] = stage.cases_per_second;
      text += line({text_cell(profile.problem), text_cell(stage.stage), number_cell(median),
                    number_cell(stage.bytes_per_second), number_cell(spread)});
    }
  }
  return text;
}

}  // namespace
}  // namespace csv

std::string report_csv(const Report& report, const ScoreOptions& scoring) {
  return std::visit(
      [&](const auto& result) {
        if constexpr (std::derived_from<std::decay_t<decltype(result)>, GradeResult>) {
          return csv::gradebook(result, scoring);
        } else {
          return csv::table_of(result);
        }
      },
      report.result);
}

}  // namespace gridjudge
