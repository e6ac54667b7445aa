#include "grammar/interpreter.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "core/text/display.hpp"

namespace gridjudge::grammar {
namespace {

constexpr std::size_t kLeastMemory = 256 * kMebibyte;
constexpr std::size_t kMemoryPerByte = 400;

Expression::Kind opposite(Expression::Kind relation) {
  using enum Expression::Kind;
  switch (relation) {
    case less:
      return at_least;
    case at_most:
      return greater;
    case greater:
      return at_most;
    case at_least:
      return less;
    case equal:
      return unequal;
    default:
      return equal;
  }
}

bool is_related(std::strong_ordering order, Expression::Kind relation) {
  using enum Expression::Kind;
  if (relation == less) return std::is_lt(order);
  if (relation == greater) return std::is_gt(order);
  return relation == equal ? std::is_eq(order) : !is_related(order, opposite(relation));
}

/// Where a test compares STRLEN with a number, that number counts the string as it would count a
/// loop. Recording this lets an edit change the two together.
void note_count(const Known& length, const Known& count) {
  if (length.step != nullptr && count.step != nullptr && length.step->value.is_string())
    length.step->counted_at = count.step->at;
}

}  // namespace

Interpreter::Interpreter(const Syntax& syntax, Bounds bounds)
    : syntax_(syntax), variables_(syntax), bounds_(bounds), memory_limit_(kLeastMemory) {}

template <class Fault>
void Interpreter::stop(std::string message) const {
  throw Fault("{}", diagnostic_at(syntax_.source, place_, std::move(message)).render(syntax_.file));
}

bool Interpreter::run(std::span<const Command> commands, Tape& tape) try {
  return std::ranges::all_of(commands,
                             [&](const Command& command) { return execute(command, tape); });
} catch (const ValueError& error) {
  stop<UsageError>(error.what());
} catch (const OutOfMemory& error) {
  stop<TooLarge>(error.what());
}

bool Interpreter::execute(const Command& command, Tape& tape) {
  using enum Command::Kind;
  place_ = command.place;
  add_work(1);
  const std::vector<Expression>& operands = command.operands;
  switch (command.kind) {
    case string:
      return take_string(command, evaluate(operands[0]).value.text());
    case end_of_file:
      return take_end(command);
    case integer:
      return take_number(command, tape[command.slot], evaluate_integer(operands[0]),
                         evaluate_integer(operands[1]));
    case decimal:
      return take_number(command, tape[command.slot], evaluate(operands[0]), evaluate(operands[1]));
    case regex:
      return take_regex(command, tape[command.slot]);
    case branch:
      return run_branch(command, tape);
    case assertion:
      return run_assertion(command);
    case set:
      for (std::size_t at = 0; at < operands.size(); ++at) {
        Known known = evaluate(operands[at]);
        known.origin = join(known.origin, control_);
        const Variables::Address address = address_of(command.targets[at], known.origin);
        place_ = command.place;
        if (!set_entry(address, std::move(known))) return false;
      }
      return true;
    case unset:
      for (const Expression& target : command.targets) unset_all(target.number);
      return true;
    default:
      return run_loop(command, tape[command.slot]);
  }
}

void Interpreter::add_work(std::uint64_t steps) {
  work_ += steps;
  if (work_ > bounds_.work)
    stop<Endless>(fmt::format("this is still running after {} steps", with_commas(bounds_.work)));
}

void Interpreter::allow_memory_for(std::size_t text_size) {
  memory_limit_.raise_to(std::min(kLeastMemory + kMemoryPerByte * text_size, bounds_.memory));
}

bool Interpreter::set_entry(const Variables::Address& address, Known known) {
  add_work(known.value.weight() * variables_.watches_on(address.variable).size());
  if (const std::optional<std::size_t> history = syntax_.histories[address.variable]) {
    Variables::Address entry{*history};
    append_index(known.value, entry);
    store(entry, Known());
  }
  return store(address, std::move(known));
}

void Interpreter::unset_all(std::size_t variable) {
  for (const Variables::Address& entry : variables_.entries_of(variable)) store(entry, {});
  if (const std::optional<std::size_t> history = syntax_.histories[variable]) unset_all(*history);
}

bool Interpreter::run_loop(const Command& loop, Step& step) {
  const Expression& head = loop.operands[0];
  const bool is_counted = loop.kind == Command::Kind::repeat;
  if (!assign(loop, {0})) return false;
  const Known count = is_counted ? evaluate_integer(head) : aim(loop, step);
  if (count.value < 0 || count.value > std::numeric_limits<std::uint32_t>::max())
    throw ValueError(fmt::format("found the count {}, expected 0 to 2^32 - 1",
                                 excerpt(count.value.to_string(), 40)));
  step.counted_at = is_counted && count.step != nullptr ? count.step->at : Step::kNowhere;

  std::int64_t round = 0;
  while (true) {
    const bool wants_more = round < count.value;
    const std::optional<Truth> goes_on = is_counted ? Truth{wants_more} : decide(loop, wants_more);
    if (!goes_on) return false;
    if (!goes_on->holds) break;
    place_ = loop.place;
    add_work(1);
    if (!take_round(loop, step, round++, count)) return false;
    if (!assign(loop, head.looks_ahead ? Known{round, count.origin, count.step} : Known{round}))
      return false;
  }
  note_outcome(loop, step, round);
  return true;
}

bool Interpreter::run_round(const Command& loop, std::size_t round, Tape& tape) {
  return (round == 0 || run(loop.separator, tape)) && run(loop.body, tape);
}

bool Interpreter::run_branch(const Command& branch, Tape& tape) {
  const Expression& condition = branch.operands[0];
  Step& step = tape[branch.slot];
  const Known wanted = condition.looks_ahead ? aim(branch, step) : Known();
  const Origin outer = std::exchange(control_, join(control_, wanted.origin));
  const std::optional<Truth> truth = decide(branch, wanted.value == 1);
  if (truth && condition.looks_ahead) note_outcome(branch, step, truth->holds ? 1 : 0);
  if (truth) control_ = join(control_, truth->origin);
  const bool went_on = truth && run(truth->holds ? branch.body : branch.otherwise, tape);
  control_ = outer;
  return went_on;
}

bool Interpreter::run_assertion(const Command& assertion) {
  return decide(assertion, true).has_value();
}

std::optional<Interpreter::Truth> Interpreter::decide(const Command& command, bool wanted) {
  miss_.reset();
  failed_unique_ = false;
  const Truth truth = test(command.operands[0], wanted);
  if (!failed_unique_ && (truth.holds || command.kind != Command::Kind::assertion)) return truth;
  note_failed_test(command, join(truth.origin, control_));
  return std::nullopt;
}

bool Interpreter::assign(const Command& command, Known known) {
  if (command.targets.empty()) return true;
  Origin of_indices = 0;
  return set_entry(address_of(command.targets[0], of_indices), std::move(known));
}

void Interpreter::append_index(const Value& index, Variables::Address& address) {
  add_work(index.weight());
  index.append_key(address.indices);
}

Variables::Address Interpreter::address_of(const Expression& variable, Origin& origin) {
  Variables::Address address{variable.number};
  for (const Expression& operand : variable.operands) {
    const Known index = evaluate_integer(operand);
    append_index(index.value, address);
    origin = join(origin, index.origin);
  }
  return address;
}

Known Interpreter::evaluate(const Expression& expression) {
  if (expression.kind == Expression::Kind::literal) return {expression.literal};
  ++work_;
  if (expression.kind != Expression::Kind::variable) return calculate(expression);
  Origin of_indices = 0;
  Variables::Address address = address_of(expression, of_indices);
  if (const Known* const known = variables_.find(address))
    return {known->value, join(known->origin, of_indices), known->step};
  if (!address.indices.empty()) address.indices.back() = ']';
  syntax_.fail(expression.place,
               fmt::format("{}{}{} has no value here", syntax_.variables[address.variable],
                           address.indices.empty() ? "" : "[", excerpt(address.indices, 40)));
}

Known Interpreter::evaluate_integer(const Expression& expression) {
  Known known = evaluate(expression);
  if (known.value.is_integer()) return known;
  syntax_.fail(expression.place,
               fmt::format("found {}{}, expected an integer",
                           known.value.is_string() ? "" : "the float ", known.value.to_string()));
}

Known Interpreter::calculate(const Expression& expression) {
  using enum Expression::Kind;
  const Known left = evaluate(expression.operands[0]);
  if (expression.kind == length) return {std::ssize(left.value.text()), left.origin, left.step};
  const Known right = evaluate(expression.operands[1]);
  place_ = expression.place;
  Known result{.origin = join(left.origin, right.origin)};
  switch (expression.kind) {
    case plus:
      result.value = left.value + right.value;
      result.step = right.step != nullptr ? right.step : left.step;
      break;
    case minus:
      result.value = left.value - right.value;
      result.step = left.step;
      break;
    case times:
      result.value = left.value * right.value;
      break;
    case divided:
      result.value = left.value / right.value;
      break;
    case modulo:
      result.value = left.value % right.value;
      break;
    default:
      result.value = left.value.power(right.value);
  }
  add_work(left.value.weight() + right.value.weight() + result.value.weight());
  return result;
}

Interpreter::Truth Interpreter::test(const Expression& expression, bool wanted) {
  using enum Expression::Kind;
  const std::vector<Expression>& operands = expression.operands;
  switch (expression.kind) {
    case negation: {
      const Truth inner = test(operands[0], !wanted);
      return {!inner.holds, inner.origin};
    }
    case both:
    case either: {
      const Truth first = test(operands[0], wanted);
      if (failed_unique_ || first.holds == (expression.kind == either)) return first;
      const Truth second = test(operands[1], wanted);
      // If the first part went as wanted, changing it would not help, so only the second is blamed.
      return {second.holds,
              first.holds == wanted ? second.origin : join(first.origin, second.origin)};
    }
    case at_end:
      return {look_ahead(nullptr, wanted)};
    case match:
      return {look_ahead(&evaluate(operands[0]).value.text(), wanted)};
    case unique:
      return test_unique(expression);
    case in_array:
      return test_in_array(expression);
    default:
      return compare(expression, wanted);
  }
}

Interpreter::Truth Interpreter::test_unique(const Expression& unique) {
  const std::size_t watch = unique.number;
  for (const std::size_t array : syntax_.watches[watch].variables) require_set(unique, array);
  const bool has_repeat = variables_.has_repeat(watch);
  if (!has_repeat && variables_.have_same_indices(watch)) return {true};
  failed_unique_ = true;
  miss_.reset();
  return {false, has_repeat ? variables_.last_repeat(watch) : 0};
}

Interpreter::Truth Interpreter::test_in_array(const Expression& in_array) {
  const Known sought = evaluate(in_array.operands[0]);
  require_set(in_array, in_array.number);
  Variables::Address entry{*syntax_.histories[in_array.number]};
  append_index(sought.value, entry);
  return {variables_.find(entry) != nullptr, sought.origin};
}

void Interpreter::require_set(const Expression& test, std::size_t array) const {
  if (variables_.count_entries(array) > 0) return;
  syntax_.fail(test.place, fmt::format("{} has no entries here, which Checktestdata does not "
                                       "allow; put this test inside an IF, such as IF(n > 0)",
                                       syntax_.variables[array]));
}

Interpreter::Truth Interpreter::compare(const Expression& comparison, bool wanted) {
  Known left = evaluate(comparison.operands[0]);
  Known right = evaluate(comparison.operands[1]);
  place_ = comparison.place;
  work_ += left.value.weight() + right.value.weight();
  const Truth truth{is_related(left.value <=> right.value, comparison.kind),
                    join(left.origin, right.origin)};
  if (comparison.kind == Expression::Kind::equal && left.value.is_small()) {
    note_count(left, right);
    note_count(right, left);
  }
  if (truth.holds != wanted)
    miss_ = {std::move(left), wanted ? comparison.kind : opposite(comparison.kind),
             std::move(right), comparison.place};
  return truth;
}

const Pattern& Interpreter::pattern_of(const Command& regex) {
  if (regex.pattern) return *regex.pattern;
  const Value expression = evaluate(regex.operands[0]).value;
  if (!computed_pattern_ || expression.text() != computed_expression_) {
    constexpr std::uint64_t kWorkPerByte = 100;
    computed_expression_ = expression.text();
    computed_pattern_.emplace(computed_expression_);
    add_work(kWorkPerByte * computed_expression_.size());
  }
  return *computed_pattern_;
}

}  // namespace gridjudge::grammar
