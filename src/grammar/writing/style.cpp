#include "grammar/writing/style.hpp"

#include <algorithm>
#include <array>

namespace gridjudge::grammar {

Value draw_any_magnitude(const Value& most, Random& random) {
  const int bits = random.between(0, static_cast<int>(most.bits()));
  if (bits == 0) return 0;
  const Value least = bits < 64 ? Value(std::int64_t{1} << (bits - 1)) : Value(2).power(bits - 1);
  return least + std::min(least - 1, most - least).draw_up_to(random);
}

Value Style::size(const Value& low, const Value& high) {
  const Value width = high - low;
  const auto scale = shape_.scale == Scale::each_its_own ? Scale(random_.below(5)) : shape_.scale;
  switch (scale) {
    case Scale::least:
      return low;
    case Scale::tiny:
      return low + std::min<Value>(width, 3).draw_up_to(random_);
    case Scale::small:
      return low + std::min<Value>(width, 10).draw_up_to(random_);
    case Scale::any_magnitude:
      return low + draw_any_magnitude(width, random_);
    default:
      return high;
  }
}

Style::Habit Style::choose_habit(const Value& width) {
  using enum Habit::Kind;
  constexpr std::array kKinds{uniform,    uniform,    near_low, near_low, near_high,
                              near_zero,  ends,       palette,  palette,  cycle,
                              mostly_one, mostly_one, walk,     count_up, paced};
  Habit habit{shape_.is_uniform ? uniform : random_.pick(kKinds)};
  habit.reach = std::max<Value>(1, draw_any_magnitude(width, random_));
  habit.exceptions = random_.pick(std::array{0, 0, 0, 10, 50, 200});
  for (int left = habit.kind == mostly_one ? 1 : random_.between(2, 4); left > 0; --left) {
    const int sort = random_.below(habit.kind == mostly_one ? 5 : 4);
    const Value offset = sort == 0   ? width
                         : sort == 1 ? width.draw_up_to(random_)
                         : sort == 2 ? habit.reach.draw_up_to(random_)
                                     : 0;
    habit.favourites.insert(habit.favourites.end(),
                            habit.kind == palette ? 1 << random_.below(4) : 1, offset);
  }
  if (habit.kind == mostly_one) habit.exceptions = random_.pick(std::array{0, 20, 100, 250, 500});
  return habit;
}

Value Style::offset_by(Habit& habit, const Value& low, const Value& width,
                       std::int64_t rounds_left) {
  using enum Habit::Kind;
  if (habit.uses++ == 0 && habit.kind == walk) return width.draw_up_to(random_);
  switch (random_.below(1000) < habit.exceptions ? uniform : habit.kind) {
    case near_low:
      return habit.reach.draw_up_to(random_);
    case near_high:
      return width - habit.reach.draw_up_to(random_);
    case near_zero:
      return (2 * habit.reach).draw_up_to(random_) - habit.reach - low;
    case ends:
      return random_.percent(50) ? 0 : width;
    case palette:
    case mostly_one:
      return random_.pick(habit.favourites);
    case cycle:
      return habit.favourites[habit.uses % habit.favourites.size()];
    case walk:
      return habit.last - low + (2 * habit.reach).draw_up_to(random_) - habit.reach;
    case count_up:
      return habit.uses == 1 || habit.last >= low + width ? 0 : habit.last - low + 1;
    case paced:
      return (2 * width / (rounds_left + 1)).draw_up_to(random_);
    default:
      return width.draw_up_to(random_);
  }
}

Value Style::value(const Command& site, const Value& low, const Value& high,
                   std::int64_t rounds_left) {
  std::optional<Habit>& habit = habits_[site.site];
  Value width = high - low;
  if (!habit) habit = choose_habit(width);
  // In a list that must rise, stay low enough to leave room for the values that are still to come.
  if (habit->uses > 0 && low > habit->last && low > habit->last_low)
    width = std::max<Value>(0, width - (low - habit->last) * rounds_left);
  habit->last = low + std::clamp<Value>(offset_by(*habit, low, width, rounds_left), 0, width);
  habit->last_low = low;
  return habit->last;
}

}  // namespace gridjudge::grammar
