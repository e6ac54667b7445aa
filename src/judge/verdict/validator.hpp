#pragma once

// A problem's own output validator, which is called as the Kattis package format has it or, if
// it is a testlib checker, as testlib has it.

#include "problem/checker.hpp"
#include "problem/limits.hpp"
#include "sandbox/sandbox.hpp"

namespace gridjudge {

class Tool;

inline constexpr Limits kValidatorLimits{.time_seconds = 60, .memory_mb = 2048, .output_mb = 8};
inline constexpr int kValidatorAccepts = 42;
inline constexpr int kValidatorRejects = 43;

/// How a validator and a submission take turns.
struct Protocol {
  bool is_interactive = false;
  int most_passes = 1;
  bool is_testlib = false;  ///< If false, the validator is asked whether it is a testlib checker.
  /// A testlib checker gets the output and the answer without their trailing blanks, as it does on
  /// testcase.ac.
  bool trims_blanks = false;

  /// True if only a running program can be judged, and a file of outputs cannot.
  bool needs_program() const { return is_interactive || most_passes > 1; }
};

/// The validator with the arguments of one case. Whatever it does against the rules, such as
/// crashing, is a MachineError.
class Validator final : public Checker {
 public:
  Validator(std::shared_ptr<Tool> tool, Words arguments, Protocol protocol)
      : tool_(std::move(tool)), arguments_(std::move(arguments)), protocol_(protocol) {}

  const Protocol& protocol() const { return protocol_; }
  Tool& tool() const { return *tool_; }
  Opinion judge(std::string_view input, std::string_view answer,
                std::string_view output) const override;
  bool is_program() const override { return true; }

 private:
  friend class Hearing;

  std::shared_ptr<Tool> tool_;
  Words arguments_;
  Protocol protocol_;
};

/// A validator's judging of one case, which may take several passes. The input and the answer must
/// outlive it.
class Hearing {
 public:
  Hearing(const Validator& validator, std::string_view input, std::string_view answer)
      : validator_(validator), input_(input), answer_(answer) {}

  /// The input of the next pass.
  std::string_view input() const { return next_input_ ? *next_input_ : input_; }
  bool wants_another_pass() const { return next_input_.has_value(); }

  /// Ends a pass in which the program printed `output`.
  Opinion review(std::string_view output);
  /// The validator's side of an interactive pass, which conclude() then ends.
  Speaker speaker() const;
  Opinion conclude(ProgramRun validator_run);

 private:
  Opinion review_by_testlib(std::string_view output) const;
  Words arguments() const;
  GivenFiles files() const;
  std::optional<double> number_in(const std::string& file) const;
  std::string message_in(const std::string& file) const;
  [[noreturn]] void fail(std::string_view fault) const;

  const Validator& validator_;
  std::string_view input_;
  std::string_view answer_;
  std::optional<std::string> next_input_;
  std::map<std::string, std::string> feedback_;  ///< It lasts from pass to pass.
  int passes_ = 0;
};

}  // namespace gridjudge
