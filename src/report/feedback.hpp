#pragma once

#include "report/scoring.hpp"

namespace gridjudge {

struct FeedbackOptions {
  bool reveals_hidden = false;  ///< For after the deadline.
  bool shows_counterexamples = true;
};

/// What one student may see. Feedback pages and Gradescope's results are made from this alone.
struct Feedback {
  /// The student's own row as the only one, less all that a hidden case could show through.
  GradeResult grade;
  std::optional<double> points;
  double most_points = 0;
  bool adds_up_cases = false;
  double late_penalty = 0;             ///< The percentage that was taken off.
  double whole_seconds = 0;            ///< Finer times could spell out an input.
  std::optional<Diagnosis> diagnosis;  ///< Even where the counterexample is withheld.

  const GradedSubmission& submission() const { return grade.submissions[0]; }
};

Feedback feedback_for(const GradedSubmission& submission, const GradeResult& grade,
                      const Scorer& scorer, const FeedbackOptions& options);

}  // namespace gridjudge
