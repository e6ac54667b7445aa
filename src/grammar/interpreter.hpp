#pragma once

#include <span>

#include "core/error.hpp"
#include "grammar/variables.hpp"

namespace gridjudge::grammar {

/// The fault of a program that will not come to an end.
struct Endless : UsageError {
  using UsageError::UsageError;
};

/// The fault of a program that needs more memory than it may take. A smaller case might do.
struct TooLarge : UsageError {
  using UsageError::UsageError;
};

/// Runs a program once: its expressions, variables and control flow. What stands for text is left
/// to the Reader and the Writer. A step returns false if the case cannot go on, and the subclass
/// knows why. A fault of the program itself is a UsageError.
class Interpreter {
 public:
  virtual ~Interpreter() = default;

 protected:
  struct Truth {
    bool holds;
    Origin origin = 0;
  };
  struct Bounds {
    std::uint64_t work;
    std::size_t memory;  ///< For the longest text. A shorter one gets less.
  };
  /// The last comparison that did not go as wanted, turned so that `relation` is what was wanted.
  struct Miss {
    Known left;
    Expression::Kind relation;
    Known right;
    std::size_t place = 0;
  };

  Interpreter(const Syntax& syntax, Bounds bounds);

  bool run(std::span<const Command> commands, Tape& tape);
  bool run_round(const Command& loop, std::size_t round, Tape& tape);
  virtual bool run_assertion(const Command& assertion);
  void add_work(std::uint64_t steps);
  /// The memory that a program may take grows with the text that it has come through. So a large
  /// case has room, and a loop that only fills an array is stopped early.
  void allow_memory_for(std::size_t text_size);

  Known evaluate(const Expression& expression);
  /// The same, where only an integer will do.
  Known evaluate_integer(const Expression& expression);
  /// Valid until the next call.
  const Pattern& pattern_of(const Command& regex);
  /// Gives the command's variable, if it has one, a value.
  bool assign(const Command& command, Known known);

  virtual Origin join(Origin first, Origin second) = 0;
  virtual bool store(const Variables::Address& address, std::optional<Known> known) = 0;
  virtual bool take_string(const Command& command, const std::string& text) = 0;
  virtual bool take_end(const Command& command) = 0;
  virtual bool take_number(const Command& command, Step& step, const Known& low,
                           const Known& high) = 0;
  virtual bool take_regex(const Command& command, Step& step) = 0;
  /// Whether the next byte is among `bytes`; without them, whether the text ends.
  virtual bool look_ahead(const std::string* bytes, bool wanted) = 0;
  /// For an IF or a WHILE that looks ahead: the outcome or the count of rounds to aim for.
  virtual Known aim(const Command& command, Step& step) = 0;
  /// `count` is the loop's, or what aim() gave.
  virtual bool take_round(const Command& loop, Step& step, std::size_t round,
                          const Known& count) = 0;
  virtual void note_outcome(const Command& command, Step& step, std::int64_t outcome) = 0;
  /// For an ASSERT that does not hold, or another command whose test rejects the case.
  virtual void note_failed_test(const Command& command, Origin origin) = 0;

  const Syntax& syntax_;
  Variables variables_;
  Origin control_ = 0;  ///< Of the conditions under which the current command runs.
  std::optional<Miss> miss_;
  /// In Checktestdata a UNIQUE that fails rejects the case, even under ! or || or in an IF.
  bool failed_unique_ = false;
  std::uint64_t work_ = 0;

 private:
  bool execute(const Command& command, Tape& tape);
  template <class Fault>
  [[noreturn]] void stop(std::string message) const;
  bool set_entry(const Variables::Address& address, Known known);
  void unset_all(std::size_t variable);
  bool run_loop(const Command& loop, Step& step);
  bool run_branch(const Command& branch, Tape& tape);
  void append_index(const Value& index, Variables::Address& address);
  Variables::Address address_of(const Expression& variable, Origin& origin);
  Known calculate(const Expression& expression);
  /// The test of an ASSERT, an IF or a WHILE. Nothing if it rejects the case.
  std::optional<Truth> decide(const Command& command, bool wanted);
  /// `wanted` is what the caller hopes for, which steers a look ahead at text that is yet to come.
  Truth test(const Expression& expression, bool wanted);
  Truth test_unique(const Expression& unique);
  Truth test_in_array(const Expression& in_array);
  void require_set(const Expression& test, std::size_t array) const;
  Truth compare(const Expression& comparison, bool wanted);

  Bounds bounds_;
  MemoryLimit memory_limit_;
  std::size_t place_ = 0;
  /// The latest expression that a REGEX took from a variable, which in a loop is mostly the next.
  std::string computed_expression_;
  std::optional<Pattern> computed_pattern_;
};

}  // namespace gridjudge::grammar
