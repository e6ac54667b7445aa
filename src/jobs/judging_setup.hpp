#pragma once

#include "jobs/jobs.hpp"
#include "package/open/marking_maker.hpp"
#include "package/open/time_limit.hpp"

namespace gridjudge::jobs {

/// How a dataset is judged. The user's options outrank its package, which outranks its problem.
class JudgingSetup {
 public:
  /// The dataset must outlive it. `problem` gives the rules for a dataset that is no package. It
  /// may be null.
  JudgingSetup(const Dataset& dataset, const JudgeChoice& choice, const OpenProblem* problem);

  const Package* package() const { return package_ ? &*package_ : nullptr; }
  const MarkingMaker& marking() const { return marking_; }
  const CaseList& cases() const { return cases_; }
  LazyBuilder& lazy_builder() const { return *builder_; }
  Builder& builder() const { return builder_->get(); }

  /// Until a limit is inferred, a package that states none has no time limit.
  bool has_time_limit() const { return !terms_.time_source.empty(); }
  /// Infers the time limit if there is none, and returns the warnings that come of it. Without a
  /// package to infer it from, that is a UsageError.
  Words settle_time_limit();
  void take_time_limit(const InferredLimit& limit) {
    terms_.take_inferred(limit.seconds, limit.reason);
  }
  const Terms& terms() const { return terms_; }

  /// Notes the dataset and its rules in `result`, and the limits if programs are judged.
  void describe(GradeResult& result);

 private:
  const Dataset& dataset_;
  const OpenProblem* problem_;
  std::optional<Package> package_;
  ChosenTerms terms_;
  std::shared_ptr<LazyBuilder> builder_;
  MarkingMaker marking_;
  CaseList cases_;
};

}  // namespace gridjudge::jobs
