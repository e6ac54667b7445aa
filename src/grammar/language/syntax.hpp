#pragma once

// A Checktestdata program, parsed. A "place" is an offset into its source.

#include <optional>
#include <vector>

#include "core/text/diagnostic.hpp"
#include "grammar/language/regex/pattern.hpp"
#include "grammar/language/value.hpp"

namespace gridjudge::grammar {

struct Expression {
  enum class Kind : std::uint8_t {
    // These give values.
    literal,
    variable,
    length,
    plus,
    minus,
    times,
    divided,
    modulo,
    power,
    // These are tests.
    less,
    at_most,
    greater,
    at_least,
    equal,
    unequal,
    negation,
    both,
    either,
    at_end,
    match,
    unique,
    in_array,
  };
  Kind kind = Kind::literal;
  std::size_t place = 0;
  std::vector<Expression> operands;  ///< For a variable, these are its indices.
  Value literal;
  /// An index into Syntax::watches for UNIQUE, and otherwise into Syntax::variables.
  std::size_t number = 0;
  bool looks_ahead = false;  ///< It holds MATCH or ISEOF.
  int height = 1;

  bool is_test() const { return kind >= Kind::less; }
};

/// The arrays that one UNIQUE names. Their entries at one index form a tuple.
struct Watch {
  std::vector<std::size_t> variables;
  std::optional<std::size_t> demanded_at;  ///< The ASSERT that fails if a tuple repeats.
};

struct Command {
  enum class Kind : std::uint8_t {
    // These are choices: the text of a case says what they are, and each has a Step on a tape.
    integer,
    decimal,
    regex,
    repeat,
    loop_while,
    branch,
    // These follow from the choices.
    string,
    end_of_file,
    assertion,
    set,
    unset,
  };
  enum class Notation : std::uint8_t { any, fixed, scientific };

  Kind kind = Kind::string;
  std::size_t place = 0;
  std::size_t end = 0;  ///< The place where its head ends, before any body.
  std::vector<Expression> operands;
  std::vector<Expression> targets;  ///< The variables that it sets or unsets.
  Notation notation = Notation::any;
  std::shared_ptr<const Pattern> pattern;  ///< Of a REGEX whose string is a literal.
  std::vector<Command> separator;          ///< None or one.
  std::vector<Command> body;
  std::vector<Command> otherwise;

  // The rest is for choices.
  std::size_t site = 0;  ///< Its index in Syntax::sites.
  /// The index of its Step in the tape of the enclosing round, or of the top level.
  std::size_t slot = 0;
  std::size_t round_slots = 0;  ///< For a loop, how many steps the tape of one round has.
  bool is_size = false;         ///< Its value bounds a loop, a length or another value.
  /// It is a loop that reads no text and looks at none, so a tape need not hold its rounds.
  bool only_computes = false;

  bool is_choice() const { return kind <= Kind::branch; }
  bool is_loop() const { return kind == Kind::repeat || kind == Kind::loop_while; }
  bool is_number() const { return kind == Kind::integer || kind == Kind::decimal; }
  bool is_value() const { return is_number() || kind == Kind::regex; }
};

struct Syntax {
  std::string file;
  std::string source;
  std::vector<Command> commands;
  std::vector<std::string> variables;
  /// For each variable that INARRAY asks about, a nameless array whose indices are the values that
  /// it has held since its last UNSET. Checktestdata finds a value even after it was overwritten.
  std::vector<std::optional<std::size_t>> histories;
  std::vector<Watch> watches;
  /// For each variable that adds up sizes, the ASSERT that keeps it below a constant, or null. The
  /// writer checks it whenever the sum changes, rather than after the whole case is written.
  std::vector<const Command*> ceilings;
  std::vector<const Command*> sites;
  std::size_t top_slots = 0;

  /// Throws a UsageError that shows the place.
  [[noreturn]] void fail(std::size_t place, std::string message) const;
  /// "input.ctd:3"
  std::string line_of(std::size_t place) const;
  /// The command as it is written, without its body.
  std::string quote(const Command& command) const;
};

/// A mistake in `source` is a UsageError at its place in `file`.
std::unique_ptr<const Syntax> parse(std::string file, std::string source);

/// Numbers the choices of a parsed program, marks those that are sizes, and finds the assertions
/// that writing can check early. The commands must not move afterwards.
void mark_sites(Syntax& syntax);

/// A diagnostic that points at the byte at `offset` of `text`.
Diagnostic diagnostic_at(std::string_view text, std::size_t offset, std::string message);

}  // namespace gridjudge::grammar
