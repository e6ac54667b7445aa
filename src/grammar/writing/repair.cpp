#include "grammar/writing/repair.hpp"

#include <algorithm>

namespace gridjudge::grammar {
namespace {

enum Way { by_habit, at_random, down, up, down_by_gap, up_by_gap, way_count };

/// The wish that moves `side` to between `low` and `high`, of which either may be absent.
std::optional<Wish> wish_for(const Known& side, const std::optional<Value>& low,
                             const std::optional<Value>& high) {
  if (side.step == nullptr) return std::nullopt;
  const Step& step = *side.step;
  const Value shift = step.measure() - side.value;
  Wish wish{side.step, low ? std::max(step.low, *low + shift) : step.low,
            high ? std::min(step.high, *high + shift) : step.high};
  return wish.low <= wish.high ? std::optional(wish) : std::nullopt;
}

}  // namespace

std::optional<Wish> Wish::to_make(const Known& left, Expression::Kind relation,
                                  const Known& right) {
  using enum Expression::Kind;
  if (relation == unequal || left.value.is_string()) return std::nullopt;
  if (relation == greater || relation == at_least)
    return to_make(right, relation == greater ? less : at_most, left);
  const bool are_integers = left.value.is_integer() && right.value.is_integer();
  const Value margin = relation == less && are_integers ? 1 : 0;
  const auto if_equal = [&](const Value& value) {
    return relation == equal ? std::optional(value) : std::nullopt;
  };
  const auto lower_left = wish_for(left, if_equal(right.value), right.value - margin);
  const auto raise_right = wish_for(right, left.value + margin, if_equal(left.value));
  // If either side could move, move the later choice, because less of the case depends on it.
  return !lower_left || (raise_right && right.step->at > left.step->at) ? raise_right : lower_left;
}

bool Repair::is_worse(const Snag& snag) const {
  if (before_.empty() || snag.place != best_.place) return false;
  if (snag.rounds_before != best_.rounds_before) return false;
  return snag.comparison == best_.comparison ? snag.gap > best_.gap
                                             : best_.gap > 0 && snag.comparison < best_.comparison;
}

bool Repair::grant(const std::optional<Wish>& wish, const std::vector<Step*>& bystanders) {
  if (!wish || std::ranges::find(bystanders, wish->step) == bystanders.end()) return false;
  Step& step = *wish->step;
  step.plan = Step::Plan::draw_within;
  step.low = wish->low;
  step.high = wish->high;
  return true;
}

bool Repair::plan(const Snag& snag, std::vector<Step*> culprits,
                  const std::vector<Step*>& bystanders) {
  ++tries_;
  if (is_worse(snag)) {
    for (const auto& [step, value] : before_) {
      step->value = value;
      step->plan = Step::Plan::keep;
    }
    before_.clear();
  } else {
    wishes_in_vain_ = snag.rounds_before > best_.rounds_before ? 0 : wishes_in_vain_ + 1;
    best_ = snag;
    culprits_ = std::move(culprits);
    before_.clear();
    // Two wishes may undo each other for ever, so without progress we mostly try random changes.
    const bool may_wish = snag.is_overflow || wishes_in_vain_ < 2 || random_.percent(25);
    if (may_wish && (grant(snag.shorter_loop, bystanders) || grant(snag.wish, bystanders)))
      return true;
  }
  if (snag.is_overflow || bystanders.empty()) return false;
  change_some(bystanders);
  return true;
}

void Repair::change_some(const std::vector<Step*>& bystanders) {
  constexpr int kTriesByHabit = 2;
  const bool has_gap = best_.gap > 0;
  const int way = tries_ <= kTriesByHabit ? by_habit
                  : has_gap               ? random_.below(way_count)
                                          : at_random;
  const std::size_t letter = random_.below(1 << 16);
  // Sometimes change a choice that is not a culprit. A counter may be too low because of branches
  // that were not taken, and the choices that decided those are not among its origins.
  if (culprits_.empty() || (has_gap && random_.percent(25))) {
    const auto is_data = [](const Step* step) { return !step->command->is_size; };
    Step* step = random_.pick(bystanders);
    for (int again = 0; again < 3 && !is_data(step); ++again) step = random_.pick(bystanders);
    return change(*step, way, letter);
  }
  const std::int64_t all = std::ssize(culprits_);
  const std::int64_t count = random_.percent(40) ? 1
                             : has_gap ? std::clamp<std::int64_t>(best_.gap.clamped(), 1, all)
                                       : all;
  if (count < all) random_.shuffle(culprits_);
  for (std::int64_t at = 0; at < count; ++at) change(*culprits_[at], way, letter);
}

void Repair::change(Step& step, int way, std::size_t letter) {
  before_.emplace_back(&step, step.value);
  const Pattern* const pattern = step.command->pattern.get();
  if (way != by_habit && pattern != nullptr && pattern->longest() == 1 &&
      !pattern->alphabet().empty()) {
    step.value = Value::string({pattern->alphabet()[letter % pattern->alphabet().size()]});
    step.plan = Step::Plan::keep;
    return;
  }
  const bool is_integer = step.value.is_integer();
  step.plan = way == by_habit || !is_integer ? Step::Plan::draw : Step::Plan::keep;
  if (!is_integer) return;
  switch (way) {
    case at_random:
      step.value = step.low + (step.high - step.low).draw_up_to(random_);
      break;
    case down:
      step.value = step.low + (step.value - step.low) / 4;
      break;
    case up:
      step.value = step.high - (step.high - step.value) / 4;
      break;
    case down_by_gap:
      step.value = step.value - best_.gap.ceiling();
      break;
    case up_by_gap:
      step.value = step.value + best_.gap.ceiling();
      break;
    default:
      break;
  }
}

}  // namespace gridjudge::grammar
