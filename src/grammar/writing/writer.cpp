#include "grammar/writing/writer.hpp"

#include <algorithm>
#include <bitset>

#include "grammar/interpreter.hpp"
#include "grammar/reader.hpp"
#include "grammar/writing/chooser.hpp"
#include "grammar/writing/repair.hpp"

namespace gridjudge::grammar {
namespace {

/// No case has more values than this, even where no loop can be ended early.
constexpr std::size_t kValuesAtWorst = 2 * Shape::kMostValues;

/// Writes the text of a case. It keeps a graph of which values depend on which choices, and here an
/// Origin is the index of a node in it. When it hits a Snag, it goes back to the start of the
/// innermost round that holds a choice to blame, changes some choices, and writes that round again.
class Writer final : public Interpreter {
 public:
  Writer(const Syntax& syntax, const Shape& shape, Random& random)
      : Interpreter(syntax, {.work = 100'000'000, .memory = 1024 * kMebibyte}),
        shape_(shape),
        random_(random),
        chooser_(shape, random, syntax.sites.size()) {}

  Written write(Tape tape) && {
    tape.resize(syntax_.top_slots);
    const bool is_whole = run_with_repairs(
        true, [&] { return run(syntax_.commands, tape) && expect(kEnd, syntax_.commands.back()); });
    if (!is_whole) return {std::nullopt, snag_.place, snag_.cause, work_, snag_.is_overflow};
    return {.text = std::move(text_), .work = work_};
  }

 private:
  static constexpr std::size_t kEnd = 256;  ///< Stands for the end of the text, among bytes.
  struct Node {
    Origin first = 0;
    Origin second = 0;
    Step* step = nullptr;
  };
  /// The bytes that must not come next, given how MATCH and ISEOF were answered.
  struct Promise {
    std::bitset<kEnd + 1> excluded;
    Origin origin = 0;
  };
  /// The state at the start of a round, to which a repair goes back.
  struct Mark {
    std::size_t text, nodes, changes, values, rounds;
    Promise promise;
    Origin control;
  };

  void go_back_to(const Mark& mark, bool is_top) {
    if (is_top) variables_.clear();
    for (; changes_.size() > mark.changes; changes_.pop_back()) {
      if (!is_top) variables_.exchange(changes_.back().first, std::move(changes_.back().second));
    }
    text_.resize(mark.text);
    nodes_.resize(mark.nodes);
    values_ = mark.values;
    rounds_ = mark.rounds;
    promise_ = mark.promise;
    control_ = mark.control;
  }

  bool plan_repair(Repair& repair, const Mark& mark, bool is_top) {
    std::vector<Step*> culprits;
    std::vector<Step*> bystanders;
    std::vector<bool> matters(nodes_.size() - mark.nodes);
    const auto blame = [&](Origin origin) {
      if (origin >= mark.nodes && origin < nodes_.size()) matters[origin - mark.nodes] = true;
    };
    blame(snag_.origin);
    for (std::size_t at = matters.size(); at-- > 0;) {
      const Node& node = nodes_[mark.nodes + at];
      if (node.step != nullptr) bystanders.push_back(node.step);
      if (!matters[at]) continue;
      if (node.step != nullptr) culprits.push_back(node.step);
      blame(node.first);
      blame(node.second);
    }
    const bool is_anothers = !is_top && culprits.empty() && snag_.origin != 0;
    return !is_anothers && repair.plan(snag_, std::move(culprits), bystanders);
  }

  template <class Run>
  bool run_with_repairs(bool is_top, const Run& run_once) {
    const Mark mark{text_.size(), nodes_.size(), changes_.size(), values_,
                    rounds_,      promise_,      control_};
    if (run_once()) return true;
    Repair repair(random_);
    for (std::size_t tries = 0;
         tries < most_tries(is_top) && work_ < 300'000 + 150 * most_values_seen_; ++tries) {
      if (!plan_repair(repair, mark, is_top)) return false;
      go_back_to(mark, is_top);
      if (run_once()) return true;
    }
    return false;
  }

  /// A snag without a gap may be a UNIQUE, and the last of n values that must differ takes about n
  /// draws to find. So its tries grow with the count of values.
  std::size_t most_tries(bool is_top) const {
    if (is_top) return std::clamp<std::size_t>(200'000 / (most_values_seen_ + 1), 8, 400);
    return snag_.gap > 0 ? 24 : 24 + 16 * values_;
  }

  bool snag(std::size_t place, std::string_view cause, Origin origin) {
    snag_ = {.place = place, .cause = cause, .origin = origin, .rounds_before = rounds_};
    return false;
  }

  bool snag_on(const Miss& miss, std::size_t place, std::string_view cause, Origin origin) {
    snag(place, cause, origin);
    snag_.comparison = miss.place;
    snag_.wish = Wish::to_make(miss.left, miss.relation, miss.right);
    if (miss.relation == Expression::Kind::unequal || miss.left.value.is_string()) return false;
    const bool is_strict =
        miss.relation == Expression::Kind::less || miss.relation == Expression::Kind::greater;
    snag_.gap = distance(miss.left.value, miss.right.value) + (is_strict ? 1 : 0);
    return false;
  }

  bool overflow(const Command& command, std::string_view cause, Origin origin) {
    snag(command.place, cause, origin);
    snag_.is_overflow = true;
    return false;
  }

  void note_failed_test(const Command& command, Origin origin) override {
    const std::string_view cause = command.kind == Command::Kind::assertion
                                       ? "this ASSERT keeps failing"
                                       : "the UNIQUE in this test keeps failing";
    miss_ ? snag_on(*miss_, command.place, cause, origin) : snag(command.place, cause, origin);
  }

  /// Drops the nodes that an ASSERT added, if it holds. Nothing depends on them, and a grammar with
  /// an ASSERT for each pair of values would otherwise fill the memory with them.
  bool run_assertion(const Command& assertion) override {
    const std::size_t nodes_before = nodes_.size();
    if (!Interpreter::run_assertion(assertion)) return false;
    if (!assertion.operands[0].looks_ahead) nodes_.resize(nodes_before);
    return true;
  }

  Origin join(Origin first, Origin second) override {
    if (first == 0 || second == 0 || first == second) return std::max(first, second);
    nodes_.push_back({first, second});
    return nodes_.size() - 1;
  }

  bool store(const Variables::Address& address, std::optional<Known> known) override {
    std::optional<Known> before = variables_.exchange(address, std::move(known));
    if (depth_ > 0) changes_.emplace_back(address, std::move(before));
    for (const std::size_t watch : variables_.watches_on(address.variable)) {
      const Watch& tuple = syntax_.watches[watch];
      if (!tuple.demanded_at || !variables_.has_repeat(watch)) continue;
      Origin origin = 0;
      for (const std::size_t variable : tuple.variables) {
        if (const Known* const part = variables_.find({variable, address.indices}))
          origin = join(origin, part->origin);
      }
      return snag(*tuple.demanded_at, "there are too few values for this UNIQUE", origin);
    }
    const Command* const ceiling = syntax_.ceilings[address.variable];
    return ceiling == nullptr || variables_.find({address.variable}) == nullptr ||
           run_assertion(*ceiling);
  }

  bool expect(std::size_t byte, const Command& command, Origin origin = 0) {
    if (promise_.excluded[byte]) {
      return snag(command.place, "this keeps going against a MATCH, ISEOF or EOF before it",
                  join(promise_.origin, origin));
    }
    promise_ = {};
    return true;
  }

  bool emit(const Command& command, std::string_view text, Origin origin) {
    if (!text.empty() && !expect(static_cast<unsigned char>(text[0]), command, origin))
      return false;
    if (!has_room_for(text.size(), command)) return false;
    text_ += text;
    allow_memory_for(text_.size());
    return true;
  }

  bool has_room_for(std::size_t bytes, const Command& command) {
    return text_.size() + bytes <= kMostBytes ||
           overflow(command, "the case grows past 64 MiB here", 0);
  }

  bool take_string(const Command& command, const std::string& text) override {
    return emit(command, text, 0);
  }

  bool take_end(const Command& command) override {
    return expect(kEnd, command) && look_ahead(nullptr, true);
  }

  bool look_ahead(const std::string* bytes, bool wanted) override {
    std::bitset<kEnd + 1> sought;
    sought[kEnd] = bytes == nullptr;
    for (const unsigned char byte : bytes != nullptr ? *bytes : "") sought.set(byte);
    // An earlier look ahead at the same byte may have settled it.
    const bool holds = (promise_.excluded | (wanted ? ~sought : sought)).all() ? !wanted : wanted;
    promise_.excluded |= holds ? ~sought : sought;
    promise_.origin =
        join(promise_.origin, join(control_, last_aim_ < nodes_.size() ? last_aim_ : 0));
    return holds;
  }

  /// Notes a choice that has been made.
  Known settle(const Command& command, Step& step, Value value, const Value& low,
               const Value& high) {
    if (!step.is_kept()) step.plan = Step::Plan::keep;
    step.command = &command;
    step.value = std::move(value);
    step.low = low;
    step.high = high;
    step.at = text_.size();
    work_ += step.value.weight();
    nodes_.push_back({.step = &step});
    most_values_seen_ = std::max(most_values_seen_, ++values_);
    return {step.value, nodes_.size() - 1, &step};
  }

  bool take_number(const Command& command, Step& step, const Known& low,
                   const Known& high) override {
    constexpr std::string_view kEmpty = "this range keeps having no value";
    const Origin of_bounds = join(low.origin, high.origin);
    if (low.value > high.value)
      return snag_on({low, Expression::Kind::at_most, high}, command.place, kEmpty, of_bounds);
    if (command.kind == Command::Kind::decimal) {
      std::vector<std::int64_t> precision;
      for (std::size_t at = 2; at < command.operands.size(); ++at)
        precision.push_back(evaluate_integer(command.operands[at]).value.clamped());
      const std::optional<std::string> spelling =
          chooser_.decimal(command, step, low.value, high.value, precision);
      if (!spelling) return snag(command.place, kEmpty, of_bounds);
      Known known = settle(command, step, Value::decimal(*spelling), low.value, high.value);
      return emit(command, *spelling, known.origin) && assign(command, std::move(known));
    }
    const auto fixed = shape_.fixed.empty() || command.targets.empty()
                           ? shape_.fixed.end()
                           : shape_.fixed.find(syntax_.variables[command.targets[0].number]);
    const Value first = fixed == shape_.fixed.end() ? low.value : fixed->second;
    const Value last = fixed == shape_.fixed.end() ? high.value : fixed->second;
    if (first < low.value || last > high.value)
      return snag(command.place, "the value that --set gives is outside this range", of_bounds);
    Known known = settle(
        command, step, chooser_.integer(command, step, first, last, command.is_size), first, last);
    return emit(command, known.value.to_string(), known.origin) &&
           assign(command, std::move(known));
  }

  bool take_regex(const Command& command, Step& step) override {
    const Pattern& pattern = pattern_of(command);
    if (!has_room_for(pattern.shortest(), command)) return false;
    Known known = settle(command, step, Value::string(chooser_.string(command, step, pattern)),
                         static_cast<std::int64_t>(pattern.shortest()),
                         static_cast<std::int64_t>(pattern.longest()));
    const std::string& text = step.value.text();
    work_ += text.size() / 2;
    values_ += text.size() / 4;
    return emit(command, text, known.origin) && assign(command, std::move(known));
  }

  Known aim(const Command& command, Step& step) override {
    const Value most =
        command.is_loop() ? std::max<Value>(step.is_kept() ? step.value : 0, kLongestOpenRun) : 1;
    Known known =
        settle(command, step, chooser_.integer(command, step, 0, most, command.is_loop()), 0, most);
    last_aim_ = known.origin;
    return known;
  }

  void note_outcome(const Command& command, Step& step, std::int64_t outcome) override {
    if (command.operands[0].looks_ahead) step.value = outcome;
  }

  /// Whether a loop must end before its next round. `shorter` is the wish that would end it there.
  bool must_end(const std::optional<Wish>& shorter, std::size_t values_to_come) const {
    if (!shorter) return values_ + values_to_come > kValuesAtWorst;
    // A count that was chosen before the enclosing round, such as a grid's width, also governs the
    // rounds that are already written. Lowering it would mean writing them all again, so such a
    // loop may go on until the hard limit.
    return values_ > (shorter->step->at >= round_start_ ? shape_.most_values : kValuesAtWorst);
  }

  /// The rounds of a loop that holds no choice all share one tape.
  static Tape& tape_of_round(const Command& loop, Step& step, std::size_t round) {
    const std::size_t index = loop.only_computes || loop.round_slots == 0 ? 0 : round;
    if (step.rounds.size() <= index) step.rounds.emplace_back();
    step.rounds[index].resize(loop.round_slots);
    return step.rounds[index];
  }

  bool take_round(const Command& loop, Step& step, std::size_t round, const Known& count) override {
    const auto done = static_cast<std::int64_t>(round);
    const auto shorter = [&] {
      std::optional<Wish> wish = Wish::to_make(count, Expression::Kind::equal, {done});
      return done < count.value ? wish : std::nullopt;
    };
    const bool surely_adds_values =
        loop.kind == Command::Kind::repeat && std::ranges::any_of(loop.body, &Command::is_value);
    const std::size_t values_to_come = surely_adds_values ? count.value.clamped() - done : 0;
    if (values_ + values_to_come > shape_.most_values && must_end(shorter(), values_to_come)) {
      overflow(loop, "this loop keeps making the case too large", count.origin);
      snag_.shorter_loop = shorter();
      return false;
    }
    Tape& tape = tape_of_round(loop, step, round);
    const std::size_t values_before = values_;
    const auto outer = std::pair(chooser_.rounds_left, round_start_);
    ++rounds_;
    ++depth_;
    const bool is_written = run_with_repairs(false, [&] {
      chooser_.rounds_left = count.value.clamped() - done - 1;
      round_start_ = text_.size();
      return run_round(loop, round, tape);
    });
    std::tie(chooser_.rounds_left, round_start_) = outer;
    if (--depth_ == 0) changes_.clear();
    if (is_written) return true;
    // This loop only checks values that were written earlier. Shortening it would not mend them, so
    // its count is not blamed.
    if (values_ == values_before && snag_.wish && loop.round_slots == 0) return false;
    if (auto wish = shorter(); wish && (round > 0 || !snag_.shorter_loop))
      snag_.shorter_loop = std::move(wish);
    snag_.origin = join(snag_.origin, count.origin);
    return false;
  }

  const Shape& shape_;
  Random& random_;
  Chooser chooser_;
  std::string text_;
  CountedDeque<Node> nodes_ = CountedDeque<Node>(1);
  CountedDeque<std::pair<Variables::Address, std::optional<Known>>> changes_;
  Promise promise_;
  Origin last_aim_ = 0;
  Snag snag_;
  std::size_t values_ = 0;
  std::size_t most_values_seen_ = 0;
  std::size_t rounds_ = 0;
  std::size_t round_start_ = 0;
  int depth_ = 0;
};

}  // namespace

Written write(const Syntax& syntax, Tape tape, const Shape& shape, Random& random) {
  Written written = Writer(syntax, shape, random).write(std::move(tape));
  if (!written.text) return written;
  // Reading is greedy, so two values with nothing between them may read as one.
  const std::optional<std::size_t> misread = place_of_mismatch(syntax, *written.text);
  if (misread)
    return {std::nullopt, *misread, "what is written keeps being read in another way here",
            written.work};
  return written;
}

std::optional<std::string> rewrite(const Syntax& syntax, Tape tape, const Shape& shape,
                                   Random& random) try {
  return write(syntax, std::move(tape), shape, random).text;
} catch (const UsageError&) {
  return std::nullopt;
}

}  // namespace gridjudge::grammar
