#pragma once

#include "report/grade_result.hpp"

namespace gridjudge {

/// How verdicts become points. Every rendering takes its scores from here.
struct ScoreOptions {
  enum class Rule : std::uint8_t { cases, groups, all_or_nothing };

  std::optional<double> points;  ///< For passing everything.
  std::optional<Rule> rule;      ///< Otherwise by groups in a scoring package, and else by cases.
  double late_penalty = 0;       ///< The percentage of its score that late work loses.

  bool any() const { return points || rule || late_penalty > 0; }
};

inline constexpr std::array<std::string_view, 3> kScoreRuleNames{"cases", "groups",
                                                                 "all-or-nothing"};
constexpr const auto& names_of(ScoreOptions::Rule) { return kScoreRuleNames; }

/// Gives points to the submissions of one grading. Both arguments of its constructor must outlive
/// it.
class Scorer {
 public:
  /// It is a UsageError to score by groups where there are none.
  Scorer(const GradeResult& grade, const ScoreOptions& options);

  const ScoreOptions& options() const { return options_; }
  /// Without --points: a scoring package's maximum, or else one for each case.
  double most_points() const;
  /// False if a package's own scores are used, and they have no maximum or are better when lower.
  bool can_give_points() const;
  /// Why a submission has no score, or nothing if it has one.
  std::string_view why_unscored(const SubmissionResult& submission) const;
  /// The share of most_points() that a submission earns, after any penalty for late work.
  std::optional<double> share_of(const SubmissionResult& submission) const;
  std::optional<double> points_of(const SubmissionResult& submission) const;
  /// True if its points are simply those of the cases that it passed.
  bool adds_up_cases(const SubmissionResult& submission) const;
  /// What the user should know before the scores go out.
  std::vector<std::string> warnings() const;

 private:
  double share_before_penalty(const SubmissionResult& submission) const;

  const GradeResult& grade_;
  const ScoreOptions& options_;
  ScoreOptions::Rule rule_;
  std::map<std::string_view, std::vector<std::size_t>> cases_by_folder_;
};

}  // namespace gridjudge
