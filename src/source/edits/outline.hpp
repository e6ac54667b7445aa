#pragma once

#include "source/edits/code.hpp"

namespace gridjudge {

/// A piece of code that can be swapped for another while the program runs.
struct Unit {
  enum class Kind : std::uint8_t {
    condition,
    value,      ///< Any other expression, such as a variable's first value.
    statement,  ///< A simple one, with its semicolon.
  };
  Kind kind;
  Stretch tokens;
  std::string indent;  ///< In Python, that of a statement if it had a line of its own.
};

/// The units of a source, in order. None lies within another. This is no full parser: it leaves out
/// what it does not recognise, and the compiler has the last word.
std::vector<Unit> outline_with_braces(const Code& code);
std::vector<Unit> outline_of_python(const Code& code);

inline std::vector<Unit> outline_of(const Code& code) {
  return code.dialect() == Dialect::python ? outline_of_python(code) : outline_with_braces(code);
}

/// The operands of a condition's outermost && and ||; or the whole, if it has none.
inline std::vector<Stretch> clauses_of(const Code& code, Stretch condition) {
  const bool has_weaker_sign =
      code.find(condition, {"?", ",", "=", ":=", "if", "lambda"}) < condition.end;
  return has_weaker_sign ? std::vector{condition}
                         : code.split(condition, {"&&", "||", "and", "or"});
}

}  // namespace gridjudge
