#pragma once

#include "judge/run/tool.hpp"
#include "package/open/judge_choice.hpp"

namespace gridjudge {

inline constexpr Limits kGeneratorLimits{.time_seconds = 60, .memory_mb = 2048, .output_mb = 64};

/// Makes the inputs of a package's unmade cases, and keeps them in the build cache. A generator is
/// built only if it has to run. Thread-safe.
class CaseMaker {
 public:
  /// The package and the builder must outlive it.
  CaseMaker(const Package& package, LazyBuilder& builder);

  /// The input of the case with this name below data/, whether it is stored or made. A generator
  /// that fails is a UsageError.
  std::string input_of(const std::string& name) const;

 private:
  const Package& package_;
  LazyBuilder& builder_;
  std::map<fs::path, std::shared_ptr<Tool>> generators_;
};

/// Writes each input and answer that the package's data/ lacks. Its folder must be our own.
void complete_cases(const Package& package, const JudgeChoice& choice);

}  // namespace gridjudge
