#pragma once

#include <map>
#include <set>

#include "grammar/language/lexer.hpp"

namespace gridjudge::grammar {

/// Expressions and blocks are walked by recursion, so their depth has a limit.
inline constexpr int kDeepestNesting = 200;

/// Parses values and tests, and enters their variables and watches in the syntax.
class ExpressionParser {
 public:
  ExpressionParser(Syntax& syntax, Lexer& lexer) : syntax_(syntax), lexer_(lexer) {}

  Expression value() { return of_type(expression(0), false); }
  Expression test() { return of_type(expression(0), true); }
  /// A variable that is given a value here.
  Expression target();
  /// A variable without indices, which need not be set anywhere.
  Expression name();

  /// Rejects a variable that nothing gives a value, which is most likely misspelt.
  void require_all_set() const;

 private:
  Expression expression(int least_strength);
  Expression operand();
  Expression call();
  Expression match_call(std::size_t place);
  Expression unique_call(std::size_t place);
  Expression in_array_call(std::size_t place);
  /// A variable, perhaps with indices.
  Expression variable();
  std::size_t add_variable(std::string_view name);
  void note_use(const Expression& variable);
  Expression of_type(Expression expression, bool is_test) const;
  Expression combine(Expression::Kind kind, std::size_t place,
                     std::vector<Expression> operands) const;

  Syntax& syntax_;
  Lexer& lexer_;
  int depth_ = 0;
  std::map<std::string_view, std::size_t> numbers_;
  /// The place where each variable's value is first asked for.
  std::map<std::size_t, std::size_t> first_uses_;
  std::set<std::size_t> targets_;
};

}  // namespace gridjudge::grammar
