#pragma once

// This module stores a command's result as a report, and shows it to people and to other tools.
// Start with Report below. json/ writes and reads it, and terminal/, html/ and gradebook/ render
// it. scoring.hpp turns verdicts into points, and feedback.hpp decides what a student may see.

#include <variant>

#include "batch/run_result.hpp"
#include "core/system/machine.hpp"
#include "explain/mending.hpp"
#include "profiling/profiler.hpp"
#include "report/grade_result.hpp"
#include "strength/audit.hpp"
#include "verify/verification.hpp"

namespace gridjudge {

/// Where the cases of one stage of a check come from.
enum class CaseOrigin : std::uint8_t { given, own, small, any, largest, suite, fresh };
inline constexpr std::array<std::string_view, 7> kCaseOriginNames{
    "given", "own", "small", "any", "largest", "suite", "fresh"};
constexpr const auto& names_of(CaseOrigin) { return kCaseOriginNames; }

struct CheckStage {
  CaseOrigin origin = CaseOrigin::suite;
  std::uint64_t cases = 0;
  std::uint64_t dropped = 0;  ///< Further cases, which the problem's own solution could not do.
};

struct CheckFacts {
  std::string problem;
  std::string source;
  std::uint64_t seed = 0;
  Confinement confinement = Confinement::namespaces;
  std::string language;  ///< Empty where no program was found.
  Verdict verdict = Verdict::ie;
  std::string message;  ///< For CE the compiler's message, and for IE the reason.
  std::uint64_t cases_tried = 0;
  std::uint64_t suite_cases = 0;
  std::uint64_t fresh_cases = 0;
  std::vector<CheckStage> stages;  ///< Those that were begun. A failure is in the last.
  std::optional<FixSearch> fix_search;
  bool can_be_edited = true;  ///< `--fix` knows its language. A stored report does not say.
  std::string rules;          ///< For a package, its time limit as a sentence.
  std::vector<std::string> warnings;
  double wall_seconds = 0;
};

struct CheckResult : CheckFacts, Insight {};

/// The example submissions as a graded class, and what is wrong with the package.
struct VerifyResult : GradeResult {
  std::vector<std::string> errors;
  Words input_validators;              ///< Those that were run.
  std::vector<ExampleReview> reviews;  ///< One for each submission.
  TimeMargin margin;
};

/// A command's result, with where and when it came about. Every rendering starts from this.
struct Report {
  static constexpr int kFormatVersion = 1;
  /// In the order of `result`'s types.
  static constexpr std::array<std::string_view, 6> kKinds{"run",   "audit", "grade",
                                                          "check", "bench", "verify"};

  std::variant<RunResult, Audit, GradeResult, CheckResult, BenchResult, VerifyResult> result;
  BuildInfo tool;
  std::string created;
  MachineInfo machine;

  std::string_view kind() const { return kKinds[result.index()]; }
};

/// What to say of a report that is not of the `expected` kinds, after the name of its file.
inline std::string wrong_kind(std::string_view found, std::string_view expected) {
  return fmt::format(R"(found "{}" at .kind, expected {})", found, expected);
}

}  // namespace gridjudge
