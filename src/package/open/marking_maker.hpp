#pragma once

#include "judge/build/builder.hpp"
#include "judge/verdict/marking.hpp"
#include "package/open/judge_choice.hpp"
#include "package/package.hpp"
#include "problem/default_validator.hpp"

namespace gridjudge {

/// Makes the Marking of a dataset's cases, from its package or else from its problem.
class MarkingMaker {
 public:
  /// `package` is null for a plain dataset.
  MarkingMaker(const Package* package, CheckerChoice choice, LazyBuilder& builder);

  Marking marking_for(const Dataset& dataset) const;
  /// For cases with settings of their own, such as those in data/valid_output.
  Marking marking_for(const std::vector<CaseSettings>& cases) const;
  /// Such as "the default validator"; empty where the dataset's usual checker serves.
  std::string describe() const;

 private:
  bool compares_as_baekjoon() const;
  DefaultValidator::Flags flags_for(const CaseSettings& settings) const;

  const Package* package_;
  Metadata metadata_;
  CheckerChoice choice_;
  std::shared_ptr<Tool> validator_;
};

}  // namespace gridjudge
