#include "grammar/language/regex/matcher.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <tuple>

#include "grammar/language/counted_map.hpp"
#include "grammar/language/value.hpp"

namespace gridjudge::grammar {

Matcher::Matcher(const Outline& outline) : longest_(outline.longest) {
  entry_ = compile(outline, add({.outlook = {.may_end = true, .surely_ends = true}}), {});
}

Matcher::Label Matcher::add(const Instruction& instruction) {
  program_.push_back(instruction);
  return static_cast<Label>(program_.size() - 1);
}

Matcher::Label Matcher::compile(const Outline& node, Label next, Nesting nesting) {
  switch (node.kind) {
    case Outline::Kind::letter:
      all_letters_ |= node.first;
      return add({.kind = Instruction::Kind::letter, .next = next, .outlook = {node.first}});
    case Outline::Kind::sequence:
      for (std::size_t part = node.parts.size(); part-- > 0;)
        next = compile(node.parts[part], next, nesting);
      return next;
    case Outline::Kind::alternatives:
      return compile_alternatives(node, next, nesting);
    case Outline::Kind::repetition:
      return compile_loop(node, next, nesting);
    default:
      return add({.kind = node.kind == Outline::Kind::start ? Instruction::Kind::start
                                                            : Instruction::Kind::end,
                  .next = next,
                  .outlook = {program_[next].outlook.first, program_[next].outlook.may_end}});
  }
}

Matcher::Label Matcher::compile_alternatives(const Outline& node, Label next, Nesting nesting) {
  Label rest = compile(node.parts.back(), next, nesting);
  for (std::size_t part = node.parts.size() - 1; part-- > 0;) {
    const Label first = compile(node.parts[part], next, nesting);
    const Outlook& one = program_[first].outlook;
    const Outlook& other = program_[rest].outlook;
    rest = add({.kind = Instruction::Kind::either,
                .next = first,
                .other = rest,
                .outlook = {one.first | other.first, one.may_end || other.may_end,
                            one.surely_ends || other.surely_ends}});
  }
  return rest;
}

Matcher::Label Matcher::compile_loop(const Outline& node, Label next, Nesting nesting) {
  constexpr int kDeepestLoop = 100;
  // An endless loop counts only the rounds that it must have.
  const auto bits =
      static_cast<int>(std::bit_width(node.most == Outline::kEndless ? node.fewest : node.most));
  const Nesting inner{nesting.loops + 1, nesting.bits + bits};
  if (inner.loops > kDeepestLoop || inner.bits >= 64)
    throw ValueError("the repetitions of this regular expression are too deeply nested");

  const Outlook after = program_[next].outlook;
  const Label loop =
      add({.kind = Instruction::Kind::loop,
           .next = next,
           .outlook = node.shortest > 0 ? Outlook{node.first}
                                        : Outlook{node.first | after.first, after.may_end,
                                                  after.surely_ends && node.fewest == 0},
           .first_of_body = node.first,
           .fewest = static_cast<std::uint32_t>(node.fewest),
           .most = static_cast<std::uint32_t>(node.most),
           .shift = nesting.bits,
           .mask = ((std::uint64_t{1} << bits) - 1) << nesting.bits});
  const Label end = add({.kind = Instruction::Kind::end_of_round,
                         .next = loop,
                         .outlook = {node.first | after.first, after.may_end,
                                     after.surely_ends && node.fewest <= 1}});
  const Label body = compile(node.parts[0], end, inner);
  program_[loop].other = body;
  return loop;
}

/// A depth-first search on a stack of its own. It remembers how each fork turned out, and so does
/// not search on from the same state twice.
class Matcher::Search {
 public:
  Search(const Matcher& matcher, std::string_view text)
      : matcher_(matcher), text_(text.substr(0, std::numeric_limits<std::uint32_t>::max())) {}

  Match run() && {
    bool has_matched = follow({.label = matcher_.entry_});
    while (!forks_.empty() && !is_unbeatable()) {
      Fork& fork = forks_.back();
      if (fork.rest == Rest::alternative || (fork.rest == Rest::way_out && !has_matched)) {
        const State state = second_way(fork);
        fork.rest = has_matched ? Rest::none_after_a_match : Rest::none;
        has_matched = follow(state);
      } else {
        has_matched |= fork.rest == Rest::none_after_a_match;
        outcomes_.emplace(fork.state, has_matched);
        forks_.pop_back();
      }
    }
    return match_;
  }

 private:
  struct State {
    std::uint64_t counts = 0;
    std::uint32_t at = 0;
    Label label = 0;
    /// How many of the innermost loops have read nothing in their current round.
    std::uint8_t empty_rounds = 0;

    bool operator==(const State&) const = default;
    friend std::size_t hash_value(const State& state) {
      return boost::hash_value(std::tie(state.counts, state.at, state.label, state.empty_rounds));
    }
  };
  /// What is left to try at a fork. A loop's way out is tried only if its next round fails.
  enum class Rest : std::uint8_t { alternative, way_out, none, none_after_a_match };
  struct Fork {
    State state;
    Rest rest;
  };

  const Instruction& at(Label label) const { return matcher_.program_[label]; }

  bool is_next_among(const ByteSet& bytes, std::size_t place) const {
    return place < text_.size() && bytes[static_cast<unsigned char>(text_[place])];
  }

  bool is_open(Label label, const State& state) const {
    return at(label).outlook.may_end || is_next_among(at(label).outlook.first, state.at);
  }

  bool is_unbeatable() const {
    return match_.length && (*match_.length == matcher_.longest_ ||
                             !is_next_among(matcher_.all_letters_, *match_.length));
  }

  static void leave(const Instruction& loop, State& state) {
    state.counts &= ~loop.mask;
    state.label = loop.next;
  }

  State second_way(const Fork& fork) const {
    State state = fork.state;
    if (fork.rest == Rest::way_out) {
      leave(at(state.label), state);
    } else {
      state.label = at(state.label).other;
    }
    return state;
  }

  /// Whether a way leads to a match, or nothing while that is not yet known.
  using Outcome = std::optional<bool>;

  Outcome fork_at(const State& state, Rest rest) {
    if (!outcomes_.empty()) {
      if (const auto known = outcomes_.find(state); known != outcomes_.end()) return known->second;
    }
    forks_.push_back({state, rest});
    return std::nullopt;
  }

  /// Takes the first way at each fork, until it matches or fails.
  bool follow(State state) {
    constexpr std::uint64_t kLeastPatience = 50'000'000;
    constexpr std::uint64_t kPatiencePerByte = 200;
    while (++match_.steps < kLeastPatience + kPatiencePerByte * furthest_) {
      if (const Outcome outcome = advance(state)) return *outcome;
    }
    throw ValueError("this regular expression can match in too many ways; make it simpler");
  }

  Outcome advance(State& state) {
    const Instruction& instruction = at(state.label);
    switch (instruction.kind) {
      case Instruction::Kind::accept:
        match_.length = std::max<std::size_t>(match_.length.value_or(0), state.at);
        return true;
      case Instruction::Kind::letter:
        return take_letter(instruction, state);
      case Instruction::Kind::either:
        return take_alternative(instruction, state);
      case Instruction::Kind::loop:
        return start_round(instruction, state);
      case Instruction::Kind::end_of_round:
        return end_round(instruction, state);
      default:
        state.label = instruction.next;
        return state.at == (instruction.kind == Instruction::Kind::start ? 0 : text_.size())
                   ? Outcome()
                   : false;
    }
  }

  Outcome take_letter(const Instruction& letter, State& state) {
    constexpr std::uint32_t kBytesBetweenMarks = 32;
    if (!is_next_among(letter.outlook.first, state.at)) return false;
    state = {state.counts, state.at + 1, letter.next};
    furthest_ = std::max(furthest_, state.at);
    // Every so often, add a fork that has no second way, only so that its outcome is remembered.
    // Otherwise a long stretch without forks would be read again by every way that leads into it.
    return state.at % kBytesBetweenMarks == 0 ? fork_at(state, Rest::none) : Outcome();
  }

  Outcome take_alternative(const Instruction& either, State& state) {
    const bool is_first_open = is_open(either.next, state);
    if (is_first_open && is_open(either.other, state)) {
      if (const Outcome known = fork_at(state, Rest::alternative)) return known;
    }
    state.label = is_first_open ? either.next : either.other;
    return std::nullopt;
  }

  Outcome start_round(const Instruction& loop, State& state) {
    const std::uint64_t done = (state.counts & loop.mask) >> loop.shift;
    const bool can_read = done < loop.most && is_next_among(loop.first_of_body, state.at);
    if (done < loop.fewest) {
      // If no round can read a byte here, all that are due would be empty, so skip to the last.
      if (!can_read) state.counts += (loop.fewest - 1 - done) << loop.shift;
    } else if (!can_read) {
      leave(loop, state);
      return std::nullopt;
    } else if (is_open(loop.next, state)) {
      // If leaving the loop here is sure to match, the earlier ways out will never be tried.
      // Dropping them keeps the stack small.
      while (at(loop.next).outlook.surely_ends && !forks_.empty() &&
             forks_.back().rest == Rest::way_out)
        forks_.pop_back();
      if (const Outcome known = fork_at(state, Rest::way_out)) return known;
    }
    ++state.empty_rounds;
    state.label = loop.other;
    return std::nullopt;
  }

  Outcome end_round(const Instruction& end, State& state) const {
    const Instruction& loop = at(end.next);
    const bool was_empty = state.empty_rounds > 0;
    if (was_empty) --state.empty_rounds;
    state.label = end.next;
    if (loop.most != Outline::kEndless || (state.counts & loop.mask) >> loop.shift < loop.fewest) {
      state.counts += std::uint64_t{1} << loop.shift;
    } else if (was_empty) {
      leave(loop, state);
    }
    return std::nullopt;
  }

  const Matcher& matcher_;
  std::string_view text_;
  CountedVector<Fork> forks_;
  CountedMap<State, bool> outcomes_;
  std::uint32_t furthest_ = 0;
  Match match_;
};

Match Matcher::match_start(std::string_view text) const { return Search(*this, text).run(); }

}  // namespace gridjudge::grammar
