// Included once for each Highway target, hence the toggle in place of #pragma once.
#if defined(GRIDJUDGE_SNAKE_RUNS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDJUDGE_SNAKE_RUNS_INL
#undef GRIDJUDGE_SNAKE_RUNS_INL
#else
#define GRIDJUDGE_SNAKE_RUNS_INL
#endif

#include <algorithm>
#include <cstdlib>
#include <utility>

#include <hwy/highway.h>

#include "native/kit/byte_bits-inl.hpp"
#include "native/snake/rules/case.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridjudge::snake::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using gridjudge::HWY_NAMESPACE::bits_of;

constexpr int kMostLanes = 16;
using RunTag = hn::CappedTag<std::int16_t, kMostLanes>;
using RunLanes = hn::Vec<RunTag>;
constexpr RunTag kRuns;

HWY_INLINE int run_lanes() { return static_cast<int>(hn::Lanes(kRuns)); }
HWY_INLINE RunLanes on_all_runs(int value) {
  return hn::Set(kRuns, static_cast<std::int16_t>(value));
}

/// Later than any game ends.
constexpr int kAlive = 2 * kTurnSecond.max;

/// The head's route as straight runs, up to the wall that it would hit if it never bit itself.
///
/// Even runs lie along a row and odd runs along a column. Run i keeps to lines()[i], that row or
/// column, and goes along it from lines()[i - 1] to lines()[i + 1].
class Runs {
 public:
  /// Lays out the first run.
  explicit Runs(const Case& game) : game_(game) {
    // Dating the runs before the first long ago keeps them from being hit.
    std::fill_n(starts_.begin(), kMostLanes, -kTurnSecond.max);
    std::fill_n(lines_.begin(), kMostLanes + 1, 0);
    starts_[kMostLanes] = 0;
    const auto first_turn = static_cast<std::int16_t>(game.turns[0].second);
    lines_[kMostLanes + 1] = starts_[kMostLanes + 1] = first_turn;
    if (first_turn >= game.size) end_at_wall(0, false);
  }

  int count() const { return count_; }
  /// It is kAlive until the last run has been laid out.
  int wall_second() const { return wall_second_; }
  const std::int16_t* lines() const { return &lines_[kMostLanes]; }
  /// The second at which each run starts.
  const std::int16_t* starts() const { return &starts_[kMostLanes]; }

  /// Lays out one more vector of runs, or as many as are left.
  void extend() {
    if (wall_second_ != kAlive) return;
    std::array<std::int16_t, kMostLanes> steps;
    const std::uint32_t backwards = find_steps(steps.data());
    std::int16_t* const next = &lines_[kMostLanes + count_];
    const auto size = static_cast<std::uint16_t>(game_.size);
    std::uint16_t from = next[-1];
    std::uint16_t line = next[0];
    const int lanes = run_lanes();
    HWY_UNROLL(16)
    for (int run = 0; run < lanes; ++run) {
      const std::uint16_t to = from + steps[run];
      if (to >= size) return end_at_wall(count_ + run, (backwards >> run & 1) != 0);
      next[run + 1] = static_cast<std::int16_t>(to);
      from = std::exchange(line, to);
    }
    count_ += lanes;
    last_went_backwards_ = backwards >> (lanes - 1) & 1;
  }

 private:
  /// Stores when the next runs end and how far each goes, which is negative for left and up.
  /// Returns a bit for each that goes backwards in this sense.
  std::uint32_t find_steps(std::int16_t* steps) {
    const auto* const turns = reinterpret_cast<const std::int16_t*>(&game_.turns[count_ - 1]);
    RunLanes begins;
    RunLanes ends;
    RunLanes sides;
    hn::LoadInterleaved2(kRuns, turns + 2, ends, sides);
    hn::LoadInterleaved2(kRuns, turns, begins, sides);
    hn::StoreU(ends, kRuns, &starts_[kMostLanes + count_ + 1]);

    // A left turn off a row flips the sign, as right becomes up. Off a column, a right turn does.
    const std::uint32_t lefts =
        bits_of(kRuns, hn::Eq(sides, on_all_runs(static_cast<int>(Side::left))));
    const std::uint32_t off_columns = 0x55555555 >> count_ % 2;
    std::uint64_t backwards = lefts ^ off_columns ^ last_went_backwards_;
    for (int span = 1; span < kMostLanes; span *= 2) backwards ^= backwards << span;

    // After the last turn, the head goes further than any board is long.
    const RunLanes lengths = hn::IfThenElse(hn::FirstN(kRuns, game_.turn_count - count_),
                                            hn::Sub(ends, begins), on_all_runs(kBoardSize.max));
    const auto is_backwards =
        hn::LoadMaskBits(kRuns, reinterpret_cast<const std::uint8_t*>(&backwards));
    hn::StoreU(hn::IfThenElse(is_backwards, hn::Neg(lengths), lengths), kRuns, steps);
    return backwards;
  }

  void end_at_wall(int run, bool is_backwards) {
    const int edge = (game_.size - 1) * (is_backwards ? 0 : 1);
    lines_[kMostLanes + run + 1] = static_cast<std::int16_t>(edge);
    wall_second_ = starts()[run] + std::abs(edge - lines()[run - 1]) + 1;
    count_ = run + 1;
  }

  const Case& game_;
  int count_ = 1;
  int wall_second_ = kAlive;
  std::uint32_t last_went_backwards_ = 0;
  // A vector of runs may reach past both ends of the route.
  std::array<std::int16_t, kMostLanes + Case::kRoom> lines_;
  std::array<std::int16_t, kMostLanes + Case::kRoom> starts_;
};

}  // namespace gridjudge::snake::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
