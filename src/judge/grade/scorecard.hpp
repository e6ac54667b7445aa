#pragma once

#include "judge/grade/case_list.hpp"
#include "judge/verdict/results.hpp"
#include "submissions/submission.hpp"

namespace gridjudge {

/// Collects one submission's results, in any order and in little memory.
class Scorecard {
 public:
  /// With `keep_failures`, the result has its first failures for an explanation.
  Scorecard(const Submission& submission, const CaseList& cases, bool keep_failures);

  /// Enters a pass. That is by far the most common result, so it touches as little memory as it
  /// can.
  void pass(std::size_t index, std::optional<double> validators_score = {}) {
    result.verdicts[index] = Verdict::ac;
    if (validators_score) validators_scores_[index] = *validators_score;
  }
  void pass_all(std::size_t first, std::size_t count) {
    std::ranges::fill(std::span(result.verdicts).subspan(first, count), Verdict::ac);
  }
  /// Enters any result, once for each case.
  void enter(std::size_t index, CaseResult outcome);
  /// False if a failure of this case would only be counted, so that its texts need not be made.
  bool would_keep(std::size_t index) const {
    return result.failures.size() < kept_ || index < result.failures.rbegin()->first ||
           cases_.is_sample(index);
  }
  /// Gives the submission a verdict that belongs to no case.
  void enter_error(Verdict verdict, std::string_view message);

  /// A skipped case does not count, even if another thread has run it already.
  void skip(std::size_t index) {
    skipped_.resize(cases_.size());
    skipped_[index] = true;
  }
  /// Skips the cases that can change neither verdict nor score, now that this one has failed.
  void skip_after(std::size_t index);
  bool is_open(std::size_t index) const {
    return !is_skipped(index) && result.verdicts[index] == Verdict::not_run;
  }

  SubmissionResult close() &&;

  SubmissionResult result;

 private:
  bool is_skipped(std::size_t index) const { return !skipped_.empty() && skipped_[index]; }
  void drop_skipped();
  std::string input_of(std::size_t index, std::size_t longest) const;
  void spell_out(FirstFailure& sample) const;
  /// Returns the case that decides the verdict, if one does.
  std::optional<std::size_t> apply_groups(const Group& groups);

  const CaseList& cases_;
  bool keeps_failures_;
  std::size_t kept_;
  std::vector<std::pair<std::size_t, Mismatch>> mismatches_;  ///< With their cases.
  std::vector<bool> skipped_;                                 ///< Empty while no case is.
  std::map<std::size_t, double> validators_scores_;
};

}  // namespace gridjudge
