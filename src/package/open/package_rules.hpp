#pragma once

#include "core/system/lazy.hpp"
#include "package/examples.hpp"
#include "package/open/input_validators.hpp"
#include "problem/dropped_cases.hpp"
#include "problem/rules.hpp"

namespace gridjudge {

/// A package's rules: an input is valid if all its input validators accept it, and the answer is
/// what an accepted solution prints.
class PackageRules final : public Rules {
 public:
  struct Solution {
    Example example;
    ProgramSource source;
    std::unique_ptr<Tool> tool;
  };

  /// The package and the builder must outlive it.
  PackageRules(const Package& package, ChosenTerms stated_terms, LazyBuilder& builder);

  /// Each of these builds one of the validators or the solution, which is otherwise done when that
  /// program is first run.
  std::vector<std::function<void()>> builds() const;

  /// Unless it is `strict`, an input may differ in its spaces, line ends and blank lines.
  std::optional<Diagnostic> validate(std::string_view input, bool strict) const override;
  std::string answer(std::string_view input, Method method) const override;
  std::string answer_within_limits(std::string_view input) const override;
  std::string exact_layout(std::string_view input) const override;
  std::vector<std::string> split(std::string_view text) const override;
  bool runs_programs() const override { return true; }
  double seconds_to_answer(std::size_t bytes) const override {
    return solution().source.language->seconds_of_run(bytes);
  }
  double seconds_to_make(std::size_t bytes) const override;
  void note_dropped(std::string_view input, std::string_view reason) const override {
    dropped_.add(input, reason);
  }
  Words warnings() const override { return dropped_.warnings(); }

  DroppedCases& dropped() const { return dropped_; }

  /// False if Checktestdata grammars alone make and validate the cases.
  bool needs_program_to_make_case() const { return !makers_.empty(); }
  bool has_validator() const { return !validators_.empty(); }
  /// The first Checktestdata grammar among the validators. Null if there is none.
  const CtdGrammar* grammar() const;
  /// The first validator that is written with testlib. Null if there is none.
  const InputValidator* testlib_validator() const;
  /// Asks every validator but grammar(), for a case that was drawn from that grammar.
  bool others_accept(std::string_view input) const {
    return !objection_to(input, grammar() != nullptr ? 1 : 0);
  }
  /// The accepted solution that gives the answers. Unless the package names it, one that can be
  /// mutated is preferred, and then the one that starts fastest.
  const Solution& solution() const { return *solution_; }
  /// The limits of that solution. They are generous, so that a slow machine gives
  /// the same results as a fast one.
  Limits solution_limits() const;
  /// What the solution may take on a case that we have made: most of the time limit that it has as
  /// a submission or, if none is stated, the limit above.
  double solution_seconds() const;

 private:
  struct Reading {
    std::optional<std::string> mended;    ///< Set if the input is to be taken in another layout.
    std::optional<Diagnostic> objection;  ///< Set if the validators take it in no layout.
  };
  Reading read(std::string_view input) const;
  std::optional<Diagnostic> objection_to(std::string_view input,
                                         std::size_t first_validator = 0) const;
  Solution choose_solution(Builder& builder) const;
  std::string answer_in_seconds(double seconds, std::string_view input) const;

  const Package& package_;
  ChosenTerms stated_terms_;
  CaseSettings settings_;
  std::vector<InputValidator> validators_;
  std::vector<Language> makers_;  ///< The languages of the validators and of the first generator.
  Lazy<Solution> solution_;
  mutable DroppedCases dropped_;
};

}  // namespace gridjudge
