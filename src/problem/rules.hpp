#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/text/diagnostic.hpp"

namespace gridjudge {

/// Which solver to ask. A problem that has only one takes no notice.
enum class Method {
  engine,     ///< The tuned engine.
  reference,  ///< The solver that reads like the statement.
};
inline constexpr std::array<std::string_view, 2> kMethodNames = {"tuned", "reference"};
constexpr const auto& names_of(Method) { return kMethodNames; }

/// The problem's own solution fails on a valid input. Whoever drew that input drops it and goes on.
/// On an input that a person gave, it ends the command.
struct SolutionFailure : UsageError {
  SolutionFailure(std::string_view failure, std::string_view failing_input, double waited);

  std::string what_happens;
  std::string input;
  /// The time limit if the solution ran into it, and otherwise 0. A budget is to be charged this.
  double lost_seconds;
};

/// Which inputs are valid, and what their answers are. Each `input` is meant to be one case.
class Rules {
 public:
  virtual ~Rules() = default;

  /// What is wrong with the input, if anything. `strict` also demands the exact layout.
  virtual std::optional<Diagnostic> validate(std::string_view input, bool strict = false) const = 0;

  /// The answer to a valid input, without a final line break. It may throw a SolutionFailure.
  virtual std::string answer(std::string_view input, Method method = Method::engine) const = 0;

  /// The same for a case that we have made, which is of no use as a test if the solution cannot do
  /// it well within the limits on time and output. So that is a SolutionFailure too.
  virtual std::string answer_within_limits(std::string_view input) const { return answer(input); }
  /// A valid input as a judge would store it, so that two copies saved differently are equal.
  virtual std::string exact_layout(std::string_view input) const { return std::string(input); }

  /// The cases that stand back to back in `text`, as far as they can be told apart.
  virtual std::vector<std::string> split(std::string_view text) const {
    return {std::string(text)};
  }

  /// True if to validate or to answer takes a program, and so a sandbox and a compiler.
  virtual bool runs_programs() const { return false; }
  /// What those programs cost for a case of that size. The seconds are modelled and not measured,
  /// so that a budget buys the same work on a busy machine.
  virtual double seconds_to_answer(std::size_t /*bytes*/) const { return 0; }
  /// The same for the programs that generate and validate a case.
  virtual double seconds_to_make(std::size_t /*bytes*/) const { return 0; }

  /// Has warnings() tell of a valid input that was of no use for another reason.
  virtual void note_dropped(std::string_view /*input*/, std::string_view /*reason*/) const {}
  /// Tells of the inputs for which answer() has failed so far, with the smallest of them.
  virtual std::vector<std::string> warnings() const { return {}; }

  bool is_valid(std::string_view input) const { return !validate(input); }
};

/// An answer as a file stores it and as a program prints it.
inline std::string as_printed(std::string answer) {
  return answer.empty() ? answer : std::move(answer) + '\n';
}

}  // namespace gridjudge
