#pragma once

// How the results of a package's cases add up to a verdict and a score.

#include <limits>
#include <span>

#include "judge/verdict/results.hpp"

namespace gridjudge {

struct ScoreRange {
  double min = -std::numeric_limits<double>::infinity();
  double max = std::numeric_limits<double>::infinity();

  /// Allows for the rounding of a sum of shares, such as 3 × 100/3.
  bool contains(double score) const { return score >= min - 1e-6 && score <= max + 1e-6; }
};

/// What one case scores.
struct CaseWorth {
  enum class ValidatorsScore : std::uint8_t { ignored, refused, allowed, required };

  ValidatorsScore validators_score = ValidatorsScore::ignored;
  double if_accepted = 0;  ///< Where the validator gives no score.
  double if_rejected = 0;
  ScoreRange range;

  /// The validator's own score, if it counts. One that breaks the rules is a MachineError.
  std::optional<double> score_from(const Opinion& opinion) const;
};

/// A group of test data, or as a leaf of that tree, one case. Both package formats map onto it.
struct Group {
  enum class VerdictRule : std::uint8_t { first_error, worst_error, always_accept };
  enum class ScoreRule : std::uint8_t { sum, avg, min, max, all_or_nothing };

  std::string name;  ///< Such as "secret/small".
  std::optional<std::size_t> case_index;
  std::vector<Group> members;  ///< In the package's order, which is not always the dataset's.

  VerdictRule verdict_rule = VerdictRule::first_error;
  ScoreRule score_rule = ScoreRule::sum;
  bool stops_at_failure = true;  ///< Members after one that failed do not count.
  bool one_success_suffices = false;
  bool only_last_counts = false;
  ScoreRange range;
  std::vector<std::string> prerequisites;  ///< It scores only if these groups were accepted.

  /// The cases that can change nothing once the case at `index` has failed.
  std::vector<std::size_t> settled_by(std::size_t index) const;
};

struct Standing {
  Verdict verdict = Verdict::not_run;
  double score = 0;
  std::optional<std::size_t> deciding_case;  ///< The one whose failure gave the verdict.
  std::vector<GroupResult> groups;           ///< All below the root, each before its subgroups.
};

/// `verdicts` and `scores` have an entry for each case, in dataset order.
Standing add_up(const Group& root, std::span<const Verdict> verdicts,
                std::span<const double> scores);

}  // namespace gridjudge
