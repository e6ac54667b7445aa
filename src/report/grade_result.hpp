#pragma once

#include "dataset/flaws.hpp"
#include "dataset/shard.hpp"
#include "explain/explanation.hpp"

namespace gridjudge {

enum class SubmissionKind : std::uint8_t { outputs, programs };
inline constexpr std::array<std::string_view, 2> kSubmissionKindNames = {"outputs", "programs"};
constexpr const auto& names_of(SubmissionKind) { return kSubmissionKindNames; }

/// What was asked for. The shards of one job agree on all of it.
struct GradeJob {
  SubmissionKind kind = SubmissionKind::outputs;
  std::uint64_t submissions = 0;     ///< In all shards together.
  std::uint64_t names_checksum = 0;  ///< Of their names, in order.
  std::uint64_t rules_checksum = 0;  ///< Of a package's rules, a checker or a tolerance.
  bool is_scoring = false;
  std::optional<double> max_score;
  // The rest applies to programs only.
  Confinement confinement = Confinement::namespaces;
  bool stop_on_fail = false;
  Limits limits;
  std::uint64_t languages_checksum = 0;
};

/// A result takes a byte of memory for each case of each submission, so their product is limited.
inline constexpr std::uint64_t kMostVerdicts = 2'000'000'000;
constexpr bool is_within_verdict_limit(std::uint64_t submissions, std::uint64_t cases) {
  return submissions == 0 || cases <= kMostVerdicts / submissions;
}

struct GradedSubmission : SubmissionResult, Insight {};

struct CommonMistake {
  std::string fault;
  std::string description;
  int count = 0;
};

struct GradeResult {
  DatasetIdentity dataset;
  std::vector<std::string> dataset_edits;  ///< How the data differs from its manifest.
  std::vector<std::string> case_names;     ///< Empty where cases are known by number alone.
  DataFlaws flaws;
  std::optional<Shard> shard;
  GradeJob job;
  std::string rules;  ///< A package's limits and checker, as sentences.
  std::vector<GradedSubmission> submissions;
  bool explained = false;  ///< Whether explanations were asked for.
  std::vector<std::string> warnings;
  double wall_seconds = 0;

  std::string case_name(std::uint64_t index) const {
    return case_names.empty() ? std::to_string(index + 1) : case_names[index];
  }
  std::size_t count_of(Verdict verdict) const;
  /// The commonest first, and then by name.
  std::vector<CommonMistake> common_mistakes() const;
  /// The names of those who fail the same cases with the same outputs, where no mistake is named.
  /// Each group has two or more, and the largest comes first.
  std::vector<std::vector<std::string>> groups_failing_alike() const;
  /// Likewise, those whose programs differ only in comments and spacing.
  std::vector<std::vector<std::string>> same_programs() const;
};

}  // namespace gridjudge
