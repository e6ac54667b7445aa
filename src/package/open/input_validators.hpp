#pragma once

#include "drawing/testlib_validator.hpp"
#include "grammar/ctd_grammar.hpp"
#include "package/open/judge_choice.hpp"
#include "package/package.hpp"

namespace gridjudge {

std::vector<fs::path> input_validators_of(const Package& package);

/// A Checktestdata grammar or a program, which may be written with testlib. Thread-safe.
class InputValidator {
 public:
  /// One that we cannot read or run is a UsageError.
  InputValidator(fs::path path, const Metadata& metadata, LazyBuilder& builder);

  /// One of these is null.
  const CtdGrammar* grammar() const { return grammar_ ? &*grammar_ : nullptr; }
  Tool* program() const { return program_ || !testlib_ ? program_.get() : &testlib_->tool(); }
  /// Null unless it is written with testlib.
  const TestlibValidator* testlib() const { return testlib_.get(); }
  /// True if it brings a testlib.h of its own. It is then built with that one, and with ours.
  bool is_built_twice() const { return testlib_ && program_; }
  /// False if its objections are all placed at the start of the input.
  bool tells_places() const { return program_ == nullptr; }

  Words arguments_for(const CaseSettings& settings) const;
  /// What is wrong with `input`, exactly as it is.
  std::optional<Diagnostic> objection_to(std::string_view input,
                                         const CaseSettings& settings) const;

 private:
  fs::path path_;
  bool accepts_with_zero_ = false;  ///< As with testlib, and outside the Kattis format.
  std::optional<CtdGrammar> grammar_;
  std::shared_ptr<TestlibValidator> testlib_;
  /// A testlib.h that comes with the validator may have been changed, so where there is one, the
  /// validator is built with that too, and that build decides what is valid.
  std::shared_ptr<Tool> program_;
};

}  // namespace gridjudge
