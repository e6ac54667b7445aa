#pragma once

#include <span>

#include "core/error.hpp"
#include "grammar/variables.hpp"

namespace gridjudge::grammar {

/// Thrown when a grammar has run for so long that it is taken never to end.
struct Endless : UsageError {
  using UsageError::UsageError;
};

/// Thrown when a grammar needs more memory than it may take. A smaller case might still fit.
struct TooLarge : UsageError {
  using UsageError::UsageError;
};

/// Runs a grammar once: its expressions, variables and control flow. The commands that stand for
/// text are left to the two subclasses, Reader and Writer. A function returns false if the case
/// cannot go on, and the subclass has then recorded why. A mistake in the grammar is a UsageError.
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
    std::size_t memory;  ///< The most that allow_memory_for() ever grants.
  };
  /// The last comparison that did not go as wanted. `left relation right` is what should have held.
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
  /// Like evaluate(), but any value other than an integer is a mistake in the grammar.
  Known evaluate_integer(const Expression& expression);
  /// The reference is valid until the next call.
  const Pattern& pattern_of(const Command& regex);
  /// Gives the command's variable, if it has one, a value.
  bool assign(const Command& command, Known known);

  /// The origin of a value that depends on both of these.
  virtual Origin join(Origin first, Origin second) = 0;
  virtual bool store(const Variables::Address& address, std::optional<Known> known) = 0;
  virtual bool take_string(const Command& command, const std::string& text) = 0;
  virtual bool take_end(const Command& command) = 0;
  virtual bool take_number(const Command& command, Step& step, const Known& low,
                           const Known& high) = 0;
  virtual bool take_regex(const Command& command, Step& step) = 0;
  /// Whether the next byte is among `bytes`, or, if that is null, whether the text ends here. The
  /// writer has no next byte yet, so it answers `wanted` if it can, and must then keep its word.
  virtual bool look_ahead(const std::string* bytes, bool wanted) = 0;
  /// Chooses the count of rounds that a WHILE should aim for, or the outcome for an IF that looks
  /// ahead. Only the writer has a choice to make.
  virtual Known aim(const Command& command, Step& step) = 0;
  /// Runs one round. `count` is the count of a REP, or what aim() gave for a WHILE.
  virtual bool take_round(const Command& loop, Step& step, std::size_t round,
                          const Known& count) = 0;
  virtual void note_outcome(const Command& command, Step& step, std::int64_t outcome) = 0;
  /// Called when an ASSERT does not hold, or when a UNIQUE fails in the test of any command.
  virtual void note_failed_test(const Command& command, Origin origin) = 0;

  const Syntax& syntax_;
  Variables variables_;
  Origin control_ = 0;  ///< The origin of the IF conditions around the current command.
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
  /// Evaluates the test of an ASSERT, an IF or a WHILE. Returns nothing if that rejects the case.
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
  /// The last regular expression that was computed rather than given as a literal. It is kept
  /// because a REGEX in a loop mostly asks for the same one again, and compiling it is slow.
  std::string computed_expression_;
  std::optional<Pattern> computed_pattern_;
};

}  // namespace gridjudge::grammar
