#pragma once

// The one place that decides what a student sees. Whatever is made for students, such as feedback
// pages and Gradescope's results, is made from a Feedback and from nothing else.
//
// The rule: of the hidden cases, the author of a program learns the grade and no more. The grade is
// the verdict, the count of cases passed and the score. All else that a run shows is the program's
// to choose, and could spell out its input: what it prints, how and where it fails, what it uses,
// and even which of the cases it fails. So everything else in a Feedback comes from the build, the
// samples, or inputs that were made without the hidden cases.

#include "report/account/account.hpp"
#include "report/scoring.hpp"

namespace gridjudge {

struct FeedbackOptions {
  bool reveals_hidden = false;  ///< For after the deadline.
  bool shows_counterexamples = true;
};

/// What one student may see.
struct Feedback {
  /// The student's own row as the only one. Its list of cases leaves out those in `hidden_total`.
  GradeResult grade;
  std::uint64_t hidden_passed = 0;
  std::uint64_t hidden_total = 0;
  std::vector<GroupResult> groups;  ///< Without their verdicts.
  std::optional<double> points;
  double most_points = 0;
  bool adds_up_cases = false;
  double late_penalty = 0;             ///< The percentage that was taken off.
  std::optional<Diagnosis> diagnosis;  ///< Even where the counterexample is withheld.

  const GradedSubmission& submission() const { return grade.submissions[0]; }
  Account account() const { return account_of(submission(), submission(), diagnosis); }
};

Feedback feedback_for(const GradedSubmission& submission, const GradeResult& grade,
                      const Scorer& scorer, const FeedbackOptions& options);

}  // namespace gridjudge
