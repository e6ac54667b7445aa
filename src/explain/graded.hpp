#pragma once

#include "explain/explanation.hpp"
#include "explain/hunt.hpp"
#include "judge/grade/scorecard.hpp"

namespace gridjudge {

/// Explains the results of a class, which was graded with its failures kept. Thread-safe.
///
/// A student may see only what was found without any hidden case, so there are two steps. Finish
/// the first for the whole class before the second starts: runs that share a machine can sense
/// each other. Each step returns what kept it from being thorough, if anything did.
class ClassExplainer {
 public:
  /// Without a `builder`, nothing is run. All three must outlive the explainer.
  ClassExplainer(const Problem& problem, const CaseList& cases, Builder* builder);

  /// Looks for a failure of the program among the samples and cases that anybody can make, as
  /// `check` does. What it finds is marked as public.
  std::string explain_in_public(const SubmissionResult& result, Insight& insight) const;
  /// Where that found no failure, starts from one in the dataset. It can use only a failed case
  /// that is valid and has the right answer stored.
  std::string explain_from_dataset(const SubmissionResult& result, Insight& insight) const;

 private:
  /// Prefers a failure with the `verdict` of the grading. That tells its author nothing new about
  /// the hidden cases, because the verdict is part of the grade.
  Hunt hunt_in_public(const Program& program, Verdict verdict) const;

  const Problem& problem_;
  const CaseList& cases_;
  Builder* builder_;
  HiddenCases hidden_;
};

}  // namespace gridjudge
