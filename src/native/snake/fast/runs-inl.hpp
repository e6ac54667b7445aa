// Included once for each Highway target, hence the toggle in place of #pragma once.
#if defined(GRIDJUDGE_SNAKE_RUNS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDJUDGE_SNAKE_RUNS_INL
#undef GRIDJUDGE_SNAKE_RUNS_INL
#else
#define GRIDJUDGE_SNAKE_RUNS_INL
#endif

#include <algorithm>
#include <bit>
#include <cstdlib>

#include <hwy/highway.h>

#include "native/kit/byte_bits-inl.hpp"
#include "native/snake/rules/case.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridjudge::snake::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using gridjudge::HWY_NAMESPACE::bits_of;

using RunTag = hn::CappedTag<std::int16_t, 16>;
using RunLanes = hn::Vec<RunTag>;
constexpr RunTag kRuns;

/// The head's route as straight runs, laid out a block at a time for the engine.
///
/// Even runs lie along a row and odd runs along a column. Run i keeps to line(i), that row or
/// column, and goes along it from line(i - 1) to line(i + 1).
class Runs {
 public:
  static constexpr int kBlock = 16;
  static constexpr int kRoom = kTurnCount.max + 1 + kBlock;
  static constexpr int kAlive = 2 * kTurnSecond.max;

  explicit Runs(const Case& game) : game_(game) {
    // Vector loads reach back before run 0. Dating those runs long ago keeps them from being hit.
    std::fill_n(starts_.begin(), kBlock, -kTurnSecond.max);
    starts_[kBlock] = 0;
  }

  int count() const { return count_; }
  /// When the last run so far hits a wall; kAlive if it does not.
  int wall_second() const { return wall_second_; }
  const std::int16_t* lines() const { return &lines_[kBlock]; }
  /// The second at which each run starts.
  const std::int16_t* starts() const { return &starts_[kBlock]; }

  /// Adds a block of runs, or those up to the wall.
  void extend() {
    std::int16_t* const line = &lines_[kBlock + count_];
    std::int16_t* const start = &starts_[kBlock + count_];
    const int lanes = static_cast<int>(hn::Lanes(kRuns));
    unsigned right_turns = 0;
    for (int i = 0; i < kBlock; i += lanes) {
      RunLanes seconds;
      RunLanes sides;
      hn::LoadInterleaved2(kRuns, reinterpret_cast<const std::int16_t*>(&game_.turns[count_ + i]),
                           seconds, sides);
      const auto given = hn::FirstN(kRuns, std::max(game_.turn_count - count_ - i, 0));
      hn::StoreU(hn::IfThenElse(given, seconds, hn::Set(kRuns, kAlive)), kRuns, start + i + 1);
      right_turns |= bits_of(kRuns, hn::Gt(sides, hn::Zero(kRuns))) << i;
    }

    // A right turn off a row keeps the sign (right becomes down); off a column it flips it. Bit i
    // comes to say whether run i goes backwards: the parity of the flips before it.
    unsigned backwards = (right_turns ^ 0x5555) << 1 | backwards_;
    for (const int shift : {1, 2, 4, 8, 16}) backwards ^= backwards << shift;
    backwards_ = backwards >> kBlock & 1;

    std::array<std::int16_t, kBlock> moves;
    for (int i = 0; i < kBlock; i += lanes) {
      const std::uint64_t bits = backwards >> i;
      const auto is_back = hn::LoadMaskBits(kRuns, reinterpret_cast<const std::uint8_t*>(&bits));
      const RunLanes length = hn::Sub(hn::LoadU(kRuns, start + i + 1), hn::LoadU(kRuns, start + i));
      hn::StoreU(hn::IfThenElse(is_back, hn::Neg(length), length), kRuns, &moves[i]);
    }
    for (int i = 0; i < kBlock; ++i)
      line[i + 1] = static_cast<std::int16_t>(line[i - 1] + moves[i]);

    unsigned outside = 1U << kBlock;
    for (int i = 0; i < kBlock; i += lanes) {
      const RunLanes end = hn::LoadU(kRuns, line + i + 1);
      const RunLanes room = hn::Sub(hn::Set(kRuns, static_cast<std::int16_t>(game_.size - 1)), end);
      outside |= bits_of(kRuns, hn::Lt(hn::Or(end, room), hn::Zero(kRuns))) << i;
    }
    const int last = std::countr_zero(outside);
    count_ += std::min(last + 1, kBlock);
    if (last == kBlock) return;
    line[last + 1] =
        std::clamp<std::int16_t>(line[last + 1], 0, static_cast<std::int16_t>(game_.size - 1));
    wall_second_ = start[last] + std::abs(line[last + 1] - line[last - 1]) + 1;
  }

  /// Makes `run` end at `place`. The runs after it lose their meaning.
  void cut_short(int run, int place) {
    lines_[kBlock + run + 1] = static_cast<std::int16_t>(place);
  }

 private:
  const Case& game_;
  int count_ = 0;
  unsigned backwards_ = 0;
  int wall_second_ = kAlive;
  std::array<std::int16_t, kBlock + kRoom> lines_{};
  std::array<std::int16_t, kBlock + kRoom> starts_;
};

}  // namespace gridjudge::snake::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
