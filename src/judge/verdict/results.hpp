#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/checker.hpp"
#include "problem/limits.hpp"

namespace gridjudge {

/// `not_run` is for cases only: the build failed, or an earlier failure ended the submission.
enum class Verdict : std::uint8_t { ac, wa, tle, mle, ole, re, ce, ie, not_run };
inline constexpr std::array<std::string_view, 9> kVerdictNames = {"AC", "WA", "TLE", "MLE", "OLE",
                                                                  "RE", "CE", "IE",  "-"};
constexpr const auto& names_of(Verdict) { return kVerdictNames; }

inline bool is_breach_of_limit(Verdict verdict) {
  return verdict == Verdict::tle || verdict == Verdict::mle || verdict == Verdict::ole;
}

/// What one run of a program used.
struct Usage {
  std::uint64_t cpu_us = 0;
  std::uint64_t wall_us = 0;
  std::uint64_t memory_kib = 0;
  std::uint64_t warm = 0;  ///< 1 if the runtime's start is not in the times.

  double cpu_seconds() const { return static_cast<double>(cpu_us) / 1e6; }
  /// The larger of each measure.
  Usage at_least(const Usage& other) const {
    return {std::max(cpu_us, other.cpu_us), std::max(wall_us, other.wall_us),
            std::max(memory_kib, other.memory_kib), std::max(warm, other.warm)};
  }
};

/// One case of one submission. Its texts are short and valid UTF-8, and empty if it passed.
struct CaseResult {
  Verdict verdict = Verdict::not_run;
  Mismatch mismatch = Mismatch::none;
  Usage usage;
  std::string actual;    ///< The start of the output, without the space around it.
  std::string message;   ///< The limit that was hit, or the signal and the end of standard error.
  std::string hint;      ///< The likely cause, where it is plain.
  std::string expected;  ///< The start of the answer.
  /// If not 0, the texts first differ too late for their starts to show it, and `actual` and
  /// `expected` are taken from this line instead.
  std::uint64_t line = 0;
  // From a validator program, whatever the verdict.
  std::string judge_message;  ///< Never for a student.
  std::string team_message;
  std::optional<double> score;
  /// The start of the output, for showing a failed sample. Grading drops it for other cases.
  std::string output;

  /// Keeps what a report shows of an output that did not pass.
  void note_output(std::string_view answer, std::string_view printed);
};

struct FirstFailure : CaseResult {
  std::uint64_t index = 0;  ///< From 0, in dataset order.
  std::string case_name;
  std::string input;  ///< Its start.
};

/// How a submission did in one group of a scoring problem.
struct GroupResult {
  std::string name;
  Verdict verdict = Verdict::not_run;  ///< Not run, if an earlier failure keeps it from counting.
  std::uint64_t passed = 0;
  std::uint64_t total = 0;
  double score = 0;
  std::optional<double> max_score;
};

struct BuildRecipe;

struct SubmissionResult {
  std::string name;
  std::string student;  ///< Both are empty unless a course tool's download gives them.
  std::string student_id;
  bool late = false;
  std::string language;          ///< Empty for outputs, and where no program was found.
  std::optional<Limits> limits;  ///< With the language's allowance.
  Verdict verdict = Verdict::ie;
  std::uint64_t passed = 0;
  std::uint64_t total = 0;
  std::optional<double> score;  ///< For a scoring problem, as are the groups.
  std::vector<GroupResult> groups;
  /// For a failure that belongs to no case: the compiler's message, or the reason for IE.
  std::string message;
  std::vector<std::string> left_out;  ///< What the hand-in holds beside its program.
  std::uint64_t code_checksum = 0;    ///< Of the program without its comments and spacing.
  std::uint64_t source_checksum = 0;  ///< Of its files exactly as they are, with their names.
  std::optional<FirstFailure> first_failure;
  std::optional<FirstFailure> failed_sample;  ///< The first, with its texts in full.
  /// How many cases had each Mismatch, indexed by it. The count for `none` stays 0.
  std::array<std::uint64_t, kMismatchNames.size()> mismatches{};
  std::vector<Verdict> verdicts;  ///< One for each case, in dataset order.
  std::vector<Usage> usage;       ///< Likewise, for a program that ran; otherwise empty.

  // What an explanation starts from. They are kept only when asked for, and no report has them.
  static constexpr std::size_t kFailuresKept = 100;
  std::map<std::size_t, CaseResult> failures;  ///< The first ones, by the index of the case.
  std::shared_ptr<const BuildRecipe> recipe;   ///< Of a program that was built.
};

}  // namespace gridjudge
