#include "grammar/language/expression_parser.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace gridjudge::grammar {
namespace {

struct Operator {
  std::string_view sign;
  Expression::Kind kind;
  int strength;
};

// As in Checktestdata's own parser, and unlike in C, && and || bind equally. All operators group
// from the left, even ^.
constexpr int kComparisonStrength = 1;
constexpr int kPowerStrength = 4;
constexpr auto kOperators = [] {
  using enum Expression::Kind;
  return std::to_array<Operator>({{"||", either, 0},
                                  {"&&", both, 0},
                                  {"<", less, 1},
                                  {"<=", at_most, 1},
                                  {">", greater, 1},
                                  {">=", at_least, 1},
                                  {"==", equal, 1},
                                  {"!=", unequal, 1},
                                  {"+", plus, 2},
                                  {"-", minus, 2},
                                  {"*", times, 3},
                                  {"/", divided, 3},
                                  {"%", modulo, 3},
                                  {"^", power, kPowerStrength}});
}();

template <class... Parts>
std::vector<Expression> list_of(Parts... parts) {
  std::vector<Expression> list;
  (list.push_back(std::move(parts)), ...);
  return list;
}

}  // namespace

Expression ExpressionParser::target() {
  Expression target = variable();
  targets_.insert(target.number);
  return target;
}

Expression ExpressionParser::name() {
  if (lexer_.next().kind != Token::Kind::variable) lexer_.reject("a variable, in lower case");
  const Token token = lexer_.take();
  const auto [entry, is_new] = numbers_.try_emplace(token.text);
  if (is_new) entry->second = add_variable(token.text);
  return {.kind = Expression::Kind::variable, .place = token.place, .number = entry->second};
}

std::size_t ExpressionParser::add_variable(std::string_view name) {
  syntax_.variables.emplace_back(name);
  syntax_.histories.emplace_back();
  return syntax_.variables.size() - 1;
}

void ExpressionParser::note_use(const Expression& variable) {
  first_uses_.try_emplace(variable.number, variable.place);
}

void ExpressionParser::require_all_set() const {
  for (const auto& [number, place] : first_uses_) {
    if (targets_.contains(number)) continue;
    syntax_.fail(place, fmt::format("found '{}', expected a variable that is set somewhere",
                                    syntax_.variables[number]));
  }
}

Expression ExpressionParser::expression(int least_strength) {
  if (++depth_ > kDeepestNesting) lexer_.reject("an expression that is less deeply nested");
  Expression left = operand();
  while (true) {
    const auto* const found = std::ranges::find(kOperators, lexer_.next().text, &Operator::sign);
    if (found == kOperators.end() || found->strength < least_strength) break;
    const std::size_t place = lexer_.take().place;
    const bool joins_tests = found->strength < kComparisonStrength;
    left = of_type(std::move(left), joins_tests);
    Expression right = of_type(expression(found->strength + 1), joins_tests);
    left = combine(found->kind, place, list_of(std::move(left), std::move(right)));
  }
  --depth_;
  return left;
}

Expression ExpressionParser::operand() {
  const std::size_t place = lexer_.next().place;
  if (lexer_.next().kind == Token::Kind::literal)
    return {.place = place, .literal = lexer_.take().literal};
  if (lexer_.next().kind == Token::Kind::variable) return variable();
  // A ! takes all that follows it: !a && b is !(a && b).
  if (lexer_.take_if("!")) return combine(Expression::Kind::negation, place, list_of(test()));
  if (lexer_.take_if("-")) {
    return combine(Expression::Kind::minus, place,
                   list_of(Expression(), of_type(expression(kPowerStrength), false)));
  }
  if (!lexer_.take_if("(")) return call();
  Expression inner = expression(0);
  lexer_.expect(")");
  return inner;
}

Expression ExpressionParser::call() {
  const std::size_t place = lexer_.next().place;
  const std::string_view word = lexer_.next().text;
  if (lexer_.take_if("ISEOF")) return combine(Expression::Kind::at_end, place, {});
  if (word != "STRLEN" && word != "MATCH" && word != "UNIQUE" && word != "INARRAY")
    lexer_.reject("a value or a test");
  lexer_.take();
  lexer_.expect("(");
  Expression made = word == "MATCH"    ? match_call(place)
                    : word == "UNIQUE" ? unique_call(place)
                    : word == "INARRAY"
                        ? in_array_call(place)
                        : combine(Expression::Kind::length, place, list_of(value()));
  lexer_.expect(")");
  return made;
}

/// MATCH accepts only a literal. For anything else, Checktestdata's manual and its program
/// disagree, so we could not know what the author meant.
Expression ExpressionParser::match_call(std::size_t place) {
  if (!lexer_.next().literal.is_string()) {
    lexer_.reject(
        "a string in quotes; Checktestdata's MATCH takes the letters of a variable's name, and not "
        "those of its value");
  }
  return combine(Expression::Kind::match, place, list_of(operand()));
}

Expression ExpressionParser::unique_call(std::size_t place) {
  Watch watch;
  do {
    const Expression array = name();
    note_use(array);
    watch.variables.push_back(array.number);
  } while (lexer_.take_if(","));
  syntax_.watches.push_back(std::move(watch));
  return {.kind = Expression::Kind::unique, .place = place, .number = syntax_.watches.size() - 1};
}

Expression ExpressionParser::in_array_call(std::size_t place) {
  Expression made = combine(Expression::Kind::in_array, place, list_of(value()));
  lexer_.expect(",");
  // Checktestdata allows indices here, and ignores them.
  made.number = variable().number;
  if (!syntax_.histories[made.number]) {
    const std::size_t history = add_variable("");
    syntax_.histories[made.number] = history;
  }
  return made;
}

Expression ExpressionParser::variable() {
  Expression named = name();
  note_use(named);
  if (!lexer_.take_if("[")) return named;
  std::vector<Expression> indices;
  do {
    indices.push_back(value());
  } while (lexer_.take_if(","));
  lexer_.expect("]");
  Expression entry = combine(named.kind, named.place, std::move(indices));
  entry.number = named.number;
  return entry;
}

Expression ExpressionParser::of_type(Expression expression, bool is_test) const {
  if (expression.is_test() == is_test) return expression;
  syntax_.fail(expression.place, is_test ? "found a value, expected a test, such as n > 0"
                                         : "found a test, expected a value");
}

Expression ExpressionParser::combine(Expression::Kind kind, std::size_t place,
                                     std::vector<Expression> operands) const {
  Expression made{
      .kind = kind,
      .place = place,
      .operands = std::move(operands),
      .looks_ahead = kind == Expression::Kind::at_end || kind == Expression::Kind::match};
  for (const Expression& part : made.operands) {
    made.looks_ahead |= part.looks_ahead;
    made.height = std::max(made.height, part.height + 1);
  }
  if (made.height > kDeepestNesting)
    syntax_.fail(place, "this expression is too long; split it with SET");
  return made;
}

}  // namespace gridjudge::grammar
