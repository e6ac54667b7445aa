#include "results.hpp"

#include <algorithm>

#include "core/text/display.hpp"
#include "output.hpp"
#include "report/terminal/summaries.hpp"
#include "report/wording.hpp"

namespace gridjudge::cli {
namespace {

ExitCode holds(bool all_is_well) { return all_is_well ? ExitCode::ok : ExitCode::something_wrong; }

/// Returns `otherwise` unless a submission got IE.
ExitCode show_troubles(const GradeResult& grade, ExitCode otherwise) {
  warn_of(grade.dataset_edits);
  warn_of(grade.warnings);
  for (const SubmissionResult& submission : grade.submissions) {
    if (submission.verdict != Verdict::ie) continue;
    print_error(fmt::format("{} was not graded: {}", submission.name, submission.message));
  }
  return grade.count_of(Verdict::ie) == 0 ? otherwise : ExitCode::our_failure;
}

struct ResultPrinter {
  const Report& report;
  bool every_point;

  ExitCode operator()(const RunResult& run) const { return show(run); }

  ExitCode operator()(const Audit& audit) const {
    warn_of(audit.warnings);
    print_text(audit_text(audit, every_point));
    return holds(!audit.flaws.any());
  }

  ExitCode operator()(const GradeResult& grade) const {
    print_text(grade_text(grade));
    warn_of(flaw_warnings(grade.flaws));
    for (const Words& names : grade.same_programs()) warn(same_program_sentence(names));
    return show_troubles(grade, ExitCode::ok);
  }

  ExitCode operator()(const VerifyResult& verify) const {
    print_text(verify_text(verify));
    return show_troubles(verify, holds(verify.errors.empty()));
  }

  ExitCode operator()(const CheckResult& check) const {
    if (check.verdict == Verdict::ie) {
      print_error(fmt::format("{} was not checked: {}", check.source, check.message));
      return ExitCode::our_failure;
    }
    warn_of(check.warnings);
    print_text(check_text(check));
    return holds(check.verdict == Verdict::ac);
  }

  ExitCode operator()(const BenchResult& bench) const {
    print_text(bench_text(bench, report.tool, report.machine));
    warn_of(bench.comparison_warnings);
    warn_of(bench.warnings);
    return holds(!bench.comparison ||
                 std::ranges::count(*bench.comparison, Change::slower, &RateChange::change) == 0);
  }
};

}  // namespace

ExitCode show(const RunResult& result) {
  for (const Failure& failure : result.tally.failures) {
    if (!failure.actual) print_error(failure.error + failure.marked_line);
  }
  print_text(run_text(result));
  warn_of(result.warnings);
  return holds(result.tally.failed == 0);
}

ExitCode show(const jobs::SavedReport& saved, bool every_point) {
  const ExitCode code = std::visit(ResultPrinter{saved.report, every_point}, saved.report.result);
  if (saved.failure) std::rethrow_exception(saved.failure);
  print("Report: {}\n", printable(saved.path.native()));
  return code;
}

}  // namespace gridjudge::cli
