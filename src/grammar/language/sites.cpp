#include <algorithm>

#include "grammar/language/syntax.hpp"

namespace gridjudge::grammar {
namespace {

class SiteMarker {
 public:
  explicit SiteMarker(Syntax& syntax)
      : syntax_(syntax), sources_(syntax.variables.size()), is_size_(syntax.variables.size()) {}

  void mark() && {
    visit(syntax_.commands, syntax_.top_slots);
    while (!bounding_.empty()) {
      const std::size_t variable = bounding_.back();
      bounding_.pop_back();
      if (is_size_[variable]) continue;
      is_size_[variable] = true;
      std::ranges::copy(sources_[variable], std::back_inserter(bounding_));
    }
    for (Command* site : numbers_) site->is_size = is_size_[site->targets[0].number];
    syntax_.ceilings.resize(syntax_.variables.size());
    for (const Command* assertion : upper_bounds_) {
      const std::size_t sum = assertion->operands[0].operands[0].number;
      const auto is_size = [&](std::size_t source) { return source == sum || is_size_[source]; };
      if (sources_[sum].size() > 1 && std::ranges::all_of(sources_[sum], is_size))
        syntax_.ceilings[sum] = assertion;
    }
  }

 private:
  /// Lists the variables in an expression, but not the arrays. An entry of an array is data, and
  /// should not be taken for a size even where it bounds its neighbour.
  static void add_scalars(const Expression& expression, std::vector<std::size_t>& list) {
    if (expression.kind == Expression::Kind::variable) {
      if (expression.operands.empty()) list.push_back(expression.number);
      return;
    }
    for (const Expression& part : expression.operands) add_scalars(part, list);
  }

  void note_demands(const Expression& test, std::size_t place) {
    if (test.kind == Expression::Kind::unique) syntax_.watches[test.number].demanded_at = place;
    const auto is_length = [](const Expression& side) {
      return side.kind == Expression::Kind::length;
    };
    if (std::ranges::any_of(test.operands, is_length)) add_scalars(test, bounding_);
    if (test.kind != Expression::Kind::both) return;
    for (const Expression& part : test.operands) note_demands(part, place);
  }

  static bool is_constant_bound(const Expression& test) {
    if (test.kind != Expression::Kind::at_most && test.kind != Expression::Kind::less) return false;
    const Expression& bounded = test.operands[0];
    return bounded.kind == Expression::Kind::variable && bounded.operands.empty() &&
           is_constant(test.operands[1]);
  }

  static bool is_constant(const Expression& expression) {
    return expression.kind != Expression::Kind::variable &&
           std::ranges::all_of(expression.operands, is_constant);
  }

  void note_bounds(Command& command) {
    // Only an upper bound makes a size. In a rising list, such as INT(x + 1, n, x), x is data.
    if (command.is_number()) add_scalars(command.operands[1], bounding_);
    if (command.is_loop()) add_scalars(command.operands[0], bounding_);
    if (command.kind == Command::Kind::integer && !command.targets.empty())
      numbers_.push_back(&command);
    if (command.kind == Command::Kind::assertion) note_demands(command.operands[0], command.place);
    if (command.kind == Command::Kind::assertion && is_constant_bound(command.operands[0]))
      upper_bounds_.push_back(&command);
    if (command.kind != Command::Kind::set) return;
    for (std::size_t at = 0; at < command.targets.size(); ++at)
      add_scalars(command.operands[at], sources_[command.targets[at].number]);
  }

  static bool touches_text(const Command& command) {
    using enum Command::Kind;
    return command.is_value() || command.kind == string || command.kind == end_of_file ||
           std::ranges::any_of(command.operands, &Expression::looks_ahead);
  }

  /// True if any of the commands, or of those inside them, reads text or looks at it.
  bool visit(std::vector<Command>& commands, std::size_t& slots) {
    bool any_has_text = false;
    for (Command& command : commands) {
      if (command.is_choice()) {
        command.site = syntax_.sites.size();
        command.slot = slots++;
        syntax_.sites.push_back(&command);
      }
      note_bounds(command);
      bool has_text = touches_text(command);
      for (std::vector<Command>* part : {&command.separator, &command.body, &command.otherwise})
        has_text |= visit(*part, command.is_loop() ? command.round_slots : slots);
      command.only_computes = command.is_loop() && !has_text;
      any_has_text |= has_text;
    }
    return any_has_text;
  }

  Syntax& syntax_;
  std::vector<Command*> numbers_;
  std::vector<const Command*> upper_bounds_;
  std::vector<std::size_t> bounding_;
  /// For each variable, those that it is SET from.
  std::vector<std::vector<std::size_t>> sources_;
  std::vector<bool> is_size_;
};

}  // namespace

void mark_sites(Syntax& syntax) { SiteMarker(syntax).mark(); }

}  // namespace gridjudge::grammar
