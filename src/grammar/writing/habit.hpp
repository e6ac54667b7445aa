#pragma once

// How the values of a case are drawn. This is compiled into testlib validators too, where numbers
// are plain integers, so it stands on nothing but Random. A Number needs the arithmetic operators,
// and the functions draw_up_to(), bits_in() and two_to_the().

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "core/random.hpp"

namespace gridjudge::grammar {

/// It holds the difference of any two 64-bit integers.
__extension__ using Wide = __int128;

inline Wide draw_up_to(Wide most, Random& random) { return random.next() % (most + 1); }
inline int bits_in(Wide number) { return std::bit_width(static_cast<std::uint64_t>(number)); }
inline Wide two_to_the(int power, Wide /*kind*/) { return Wide{1} << power; }

/// From 0 to `most`, with each count of bits equally likely.
template <class Number>
Number draw_any_magnitude(const Number& most, Random& random) {
  const int bits = random.between(0, bits_in(most));
  if (bits == 0) return 0;
  const Number least = two_to_the(bits - 1, most);
  return least + draw_up_to(std::min<Number>(least - 1, most - least), random);
}

/// The most rounds or letters that are drawn where a grammar sets no limit.
inline constexpr std::int64_t kLongestOpenRun = 100;

/// How large the sizes of a case are drawn.
enum class Scale : std::uint8_t { least, tiny, small, any_magnitude, largest, each_its_own };

template <class Number>
Number draw_size(Scale scale, const Number& low, const Number& high, Random& random) {
  const Number width = high - low;
  switch (scale == Scale::each_its_own ? Scale(random.below(5)) : scale) {
    case Scale::least:
      return low;
    case Scale::tiny:
      return low + draw_up_to(std::min<Number>(width, 3), random);
    case Scale::small:
      return low + draw_up_to(std::min<Number>(width, 10), random);
    case Scale::any_magnitude:
      return low + draw_any_magnitude(width, random);
    default:
      return high;
  }
}

/// The way in which one site draws its values throughout a case, such as near its lower bound. That
/// gives the equal neighbours, sparse grids and gentle slopes that uniform draws almost never have.
template <class Number>
class Habit {
 public:
  Habit(const Number& width, bool is_uniform, Random& random) {
    constexpr std::array kKinds{uniform,    uniform,    near_low, near_low, near_high,
                                near_zero,  ends,       palette,  palette,  cycle,
                                mostly_one, mostly_one, walk,     count_up, paced};
    kind_ = is_uniform ? uniform : random.pick(kKinds);
    reach_ = std::max<Number>(1, draw_any_magnitude(width, random));
    exceptions_ = random.pick(std::array{0, 0, 0, 10, 50, 200});
    for (int left = kind_ == mostly_one ? 1 : random.between(2, 4); left > 0; --left) {
      const int sort = random.below(kind_ == mostly_one ? 5 : 4);
      const Number offset = sort == 0   ? width
                            : sort == 1 ? draw_up_to(width, random)
                            : sort == 2 ? draw_up_to(reach_, random)
                                        : 0;
      favourites_.insert(favourites_.end(), kind_ == palette ? 1 << random.below(4) : 1, offset);
    }
    if (kind_ == mostly_one) exceptions_ = random.pick(std::array{0, 20, 100, 250, 500});
  }

  /// `rounds_left` says how many more the enclosing loop has.
  Number draw(const Number& low, const Number& high, std::int64_t rounds_left, Random& random) {
    Number width = high - low;
    // In a list that must rise, stay low enough to leave room for the values that are to come.
    if (uses_ > 0 && low > last_ && low > last_low_)
      width = std::max<Number>(0, width - (low - last_) * rounds_left);
    last_ = low + std::clamp<Number>(draw_offset(low, width, rounds_left, random), 0, width);
    last_low_ = low;
    return last_;
  }

 private:
  enum Kind : std::uint8_t {
    uniform,
    near_low,
    near_high,
    near_zero,
    ends,
    palette,
    cycle,
    mostly_one,
    walk,
    count_up,
    paced
  };

  Number draw_offset(const Number& low, const Number& width, std::int64_t rounds_left,
                     Random& random) {
    if (uses_++ == 0 && kind_ == walk) return draw_up_to(width, random);
    switch (random.below(1000) < exceptions_ ? uniform : kind_) {
      case near_low:
        return draw_up_to(reach_, random);
      case near_high:
        return width - draw_up_to(reach_, random);
      case near_zero:
        return draw_up_to(2 * reach_, random) - reach_ - low;
      case ends:
        return random.percent(50) ? 0 : width;
      case palette:
      case mostly_one:
        return random.pick(favourites_);
      case cycle:
        return favourites_[uses_ % favourites_.size()];
      case walk:
        return last_ - low + draw_up_to(2 * reach_, random) - reach_;
      case count_up:
        return uses_ == 1 || last_ >= low + width ? 0 : last_ - low + 1;
      case paced:
        return draw_up_to(2 * width / (rounds_left + 1), random);
      default:
        return draw_up_to(width, random);
    }
  }

  Kind kind_;
  Number reach_;  ///< How far a value may lie from a bound, from 0 or from the last value.
  std::vector<Number> favourites_;  ///< As offsets from the lower bound. Repeats give weight.
  int exceptions_ = 0;              ///< In a thousand draws, how many are uniform.
  std::size_t uses_ = 0;
  Number last_low_ = 0;
  Number last_ = 0;
};

}  // namespace gridjudge::grammar
