#pragma once

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "native/snake/rules/case.hpp"

namespace gridjudge::snake {

/// The head's route as straight runs, up to the wall that it would hit if it never bit itself.
///
/// Even runs lie along a row and odd runs along a column. Run i keeps to lines()[i], that row or
/// column, and goes along it from lines()[i - 1] to lines()[i + 1].
class Runs {
 public:
  /// The engine takes at most this many at once, and so reads as far past both ends of the route.
  static constexpr int kBlock = 16;
  static constexpr int kRoom = kTurnCount.max + 1 + kBlock;

  explicit Runs(const Case& game) {
    // Dating the runs before the first long ago keeps them from being hit.
    std::fill_n(starts_.begin(), kBlock, -kTurnSecond.max);
    std::fill_n(lines_.begin(), kBlock + 1, 0);
    starts_[kBlock] = 0;
    int run = 0;
    int start = 0;
    int from = 0;
    int line = 0;
    int backwards = 0;  // All bits are set while the head goes left or up.
#pragma GCC unroll 4
    for (; run < game.turn_count; ++run) {
      const Turn turn = game.turns[run];
      const int to = from + (((turn.second - start) ^ backwards) - backwards);
      if (static_cast<unsigned>(to) >= static_cast<unsigned>(game.size)) break;
      lines_[kBlock + run + 1] = static_cast<std::int16_t>(to);
      starts_[kBlock + run + 1] = static_cast<std::int16_t>(start = turn.second);
      from = std::exchange(line, to);
      // A right turn off a row keeps the sign, as right becomes down. Off a column it flips it.
      backwards ^= (static_cast<int>(turn.side) ^ (run & 1)) - 1;
    }
    const int edge = (game.size - 1) & ~backwards;
    lines_[kBlock + run + 1] = static_cast<std::int16_t>(edge);
    count_ = run + 1;
    wall_second_ = start + std::abs(edge - from) + 1;
  }

  int count() const { return count_; }
  int wall_second() const { return wall_second_; }
  const std::int16_t* lines() const { return &lines_[kBlock]; }
  /// The second at which each run starts.
  const std::int16_t* starts() const { return &starts_[kBlock]; }

  /// Makes `run` end at `place`. The runs after it lose their meaning.
  void cut_short(int run, int place) {
    lines_[kBlock + run + 1] = static_cast<std::int16_t>(place);
  }

 private:
  int count_;
  int wall_second_;
  std::array<std::int16_t, kBlock + kRoom> lines_;
  std::array<std::int16_t, kBlock + kRoom> starts_;
};

}  // namespace gridjudge::snake
