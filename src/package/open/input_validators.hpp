#pragma once

#include "grammar/grammar.hpp"
#include "judge/run/tool.hpp"
#include "package/open/judge_choice.hpp"
#include "package/package.hpp"

namespace gridjudge {

std::vector<fs::path> input_validators_of(const Package& package);

/// A Checktestdata grammar or a program. Thread-safe.
class InputValidator {
 public:
  /// One that we cannot read or run is a UsageError.
  InputValidator(fs::path path, const Metadata& metadata, LazyBuilder& builder);

  /// One of these is null.
  const Grammar* grammar() const { return grammar_ ? &*grammar_ : nullptr; }
  Tool* program() const { return program_.get(); }

  /// What is wrong with `input`, exactly as it is. A program's objection is placed at its start.
  std::optional<Diagnostic> objection_to(std::string_view input,
                                         const CaseSettings& settings) const;

 private:
  fs::path path_;
  std::optional<Grammar> grammar_;
  std::shared_ptr<Tool> program_;
};

}  // namespace gridjudge
