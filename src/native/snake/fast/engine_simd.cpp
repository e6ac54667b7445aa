// The engine keeps no board and takes no single steps. It works on straight runs, 16 at a time.
//
// The head dies on a cell that it was on `gap` seconds ago exactly if gap <= length, where the
// length is 1 plus the apples eaten so far. So it compares the runs with those 3, 4, 5, ... runs
// earlier, for as long as the body can reach back that far, and counts apples only if some come
// near enough. Where two runs overlap along a line, the first shared cell decides: the
// cells after it have no apple left, so the length stays, while the gap stays or grows.

#include <algorithm>
#include <bit>
#include <optional>

#include "native/snake/fast/engine.hpp"
#include "native/snake/fast/runs.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "native/snake/fast/engine_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "native/kit/byte_bits-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridjudge::snake::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using gridjudge::HWY_NAMESPACE::bits_of;

using RunTag = hn::CappedTag<std::int16_t, Runs::kBlock>;
using RunLanes = hn::Vec<RunTag>;
constexpr RunTag kRuns;

/// Later than any game ends.
constexpr int kAlive = 2 * kTurnSecond.max;

/// The apples, one to a byte lane.
class AppleLanes {
 public:
  explicit AppleLanes(const Case& game) : count_(game.apple_count) {
    for (int i = 0; i < count_; i += lanes()) {
      hn::Vec<Tag> rows;
      hn::Vec<Tag> columns;
      hn::LoadInterleaved2(Tag(), &game.apples[i].row, rows, columns);
      const auto nowhere = hn::Set(Tag(), 0xFF);
      const auto real = hn::FirstN(Tag(), count_ - i);
      hn::StoreU(hn::IfThenElse(real, rows, nowhere), Tag(), &places_[0][i]);
      hn::StoreU(hn::IfThenElse(real, columns, nowhere), Tag(), &places_[1][i]);
      hn::StoreU(hn::Zero(Tag()), Tag(), &eaten_[i]);
    }
  }

  /// Eats along `count` runs, the first of them a row, and gives the length after each.
  void eat(const std::int16_t* lines, int count, std::int16_t* lengths) {
    std::array<std::uint8_t, Runs::kBlock> own_lines;
    std::array<std::uint8_t, Runs::kBlock> lows;
    std::array<std::uint8_t, Runs::kBlock> extents;
    std::array<int, Runs::kBlock> totals;
    for (int run = 0; run < Runs::kBlock; ++run) {
      own_lines[run] = lines[run];
      lows[run] = std::min(lines[run - 1], lines[run + 1]);
      extents[run] = std::max(lines[run - 1], lines[run + 1]) - lows[run];
      totals[run] = 1;
    }
    for (int i = 0; i < count_; i += lanes()) {
      auto across = hn::LoadU(Tag(), &places_[0][i]);
      auto along = hn::LoadU(Tag(), &places_[1][i]);
      auto eaten = hn::MaskFromVec(hn::LoadU(Tag(), &eaten_[i]));
      HWY_UNROLL(2)
      for (int run = 0; run < count; ++run) {
        // Both are zero for an apple on the run. One before its low end wraps to a large byte.
        const auto beyond = hn::SaturatedSub(hn::Sub(along, hn::Set(Tag(), lows[run])),
                                             hn::Set(Tag(), extents[run]));
        const auto aside = hn::Xor(across, hn::Set(Tag(), own_lines[run]));
        eaten = hn::Or(eaten, hn::Eq(hn::Or(beyond, aside), hn::Zero(Tag())));
        totals[run] += static_cast<int>(hn::CountTrue(Tag(), eaten));
        const auto next_along = across;  // std::swap does not take SVE's vectors.
        across = along;
        along = next_along;
      }
      hn::StoreU(hn::VecFromMask(Tag(), eaten), Tag(), &eaten_[i]);
    }
    std::ranges::copy(totals, lengths);
  }

 private:
  using Tag = hn::CappedTag<std::uint8_t, 64>;
  static int lanes() { return static_cast<int>(hn::Lanes(Tag())); }

  int count_;
  std::array<std::array<std::uint8_t, Case::kRoom>, 2> places_;
  std::array<std::uint8_t, Case::kRoom> eaten_;
};

/// The length when `run` has got as far as `place`. Seldom needed, so it recounts from the start.
HWY_NOINLINE int length_at(const Case& game, Runs runs, int run, int place) {
  runs.cut_short(run, place);
  AppleLanes apples(game);
  std::array<std::int16_t, Runs::kBlock> lengths;
  for (int first = 0; first <= run; first += Runs::kBlock) {
    apples.eat(runs.lines() + first, std::min(run + 1 - first, Runs::kBlock), lengths.data());
  }
  return lengths[run % Runs::kBlock];
}

/// The snake's length after each run. Apples are counted only once a length is asked for.
class Lengths {
 public:
  explicit Lengths(const Case& game) : game_(game) { lengths_[0] = 1; }

  /// The lengths from `run` to the end of its block. Index -1 is the length before `run`.
  const std::int16_t* after(const Runs& runs, int run) {
    if (counted_ == 0) apples_.emplace(game_);
    for (; counted_ <= run; counted_ += Runs::kBlock) {
      apples_->eat(runs.lines() + counted_, std::min(runs.count() - counted_, Runs::kBlock),
                   &lengths_[1 + counted_]);
    }
    return &lengths_[1 + run];
  }

 private:
  const Case& game_;
  int counted_ = 0;
  std::optional<AppleLanes> apples_;
  std::array<std::int16_t, 1 + Runs::kRoom> lengths_;
};

HWY_INLINE RunLanes clamp_to_run(RunLanes place, const std::int16_t* line) {
  const RunLanes from = hn::LoadU(kRuns, line - 1);
  const RunLanes to = hn::LoadU(kRuns, line + 1);
  return hn::Min(hn::Max(place, hn::Min(from, to)), hn::Max(from, to));
}

HWY_INLINE RunLanes second_at(RunLanes place, const Runs& runs, int first) {
  const RunLanes from = hn::LoadU(kRuns, runs.lines() + first - 1);
  return hn::Add(hn::LoadU(kRuns, runs.starts() + first), hn::Abs(hn::Sub(place, from)));
}

/// The first second at which a vector of runs, from `first` on, hits the body; or kAlive.
HWY_INLINE int first_bite(const Case& game, const Runs& runs, int first, Lengths& lengths) {
  const std::int16_t* const line = runs.lines() + first;
  const RunLanes start = hn::LoadU(kRuns, runs.starts() + first);
  // Until two runs come near enough for it to matter, the snake is as long as it could ever be.
  bool knows_lengths = false;
  RunLanes length_after = hn::Set(kRuns, static_cast<std::int16_t>(1 + game.apple_count));
  RunLanes length_before = length_after;
  const auto real = hn::FirstN(kRuns, runs.count() - first);
  RunLanes bites = hn::Set(kRuns, kAlive);

  for (int lag = 3; lag < first + static_cast<int>(hn::Lanes(kRuns)); ++lag) {
    const RunLanes since_end = hn::Sub(start, hn::LoadU(kRuns, runs.starts() + first - lag + 1));
    if (hn::AllFalse(kRuns, hn::AndNot(hn::Gt(since_end, length_after), real))) break;

    // Only one cell can be the first that the runs share: where they cross, or, if parallel, the
    // old run's nearest to this one's start. It is `place` on this run, and `old_place` on that.
    const RunLanes own_line = hn::LoadU(kRuns, line);
    const RunLanes old_line = hn::LoadU(kRuns, line - lag);
    const bool crosses = (lag & 1) != 0;
    const RunLanes old_place =
        clamp_to_run(hn::LoadU(kRuns, crosses ? line : line - 1), line - lag);
    const RunLanes place = crosses ? old_line : old_place;
    const auto shared = hn::And(hn::Eq(own_line, crosses ? old_place : old_line),
                                hn::And(hn::Eq(clamp_to_run(place, line), place), real));

    const RunLanes second = second_at(place, runs, first);
    const RunLanes gap = hn::Sub(second, second_at(old_place, runs, first - lag));
    if (!knows_lengths) {
      if (hn::AllFalse(kRuns, hn::AndNot(hn::Gt(gap, length_after), shared))) continue;
      const std::int16_t* const exact = lengths.after(runs, first);
      length_before = hn::LoadU(kRuns, exact - 1);
      length_after = hn::LoadU(kRuns, exact);
      knows_lengths = true;
    }
    const auto near = hn::AndNot(hn::Gt(gap, length_after), shared);
    bites =
        hn::IfThenElse(hn::AndNot(hn::Gt(gap, length_before), near), hn::Min(bites, second), bites);

    // A gap between the lengths before and after the run needs the exact length at the cell.
    const auto earliest = hn::MinOfLanes(kRuns, bites);
    for (auto unsure = bits_of(kRuns, hn::And(near, hn::Lt(second, earliest))); unsure != 0;
         unsure &= unsure - 1) {
      const int lane = std::countr_zero(unsure);
      if (hn::ExtractLane(gap, lane) <=
          length_at(game, runs, first + lane, hn::ExtractLane(place, lane))) {
        bites = hn::Min(bites, hn::Set(kRuns, hn::ExtractLane(second, lane)));
        break;
      }
    }
  }
  return hn::GetLane(hn::MinOfLanes(kRuns, bites));
}

HWY_FLATTEN int solve_game(const Case& game) {
  const Runs runs(game);
  if (runs.count() < 4) return runs.wall_second();  // A loop takes four runs.

  Lengths lengths(game);
  for (int first = 0; first < runs.count(); first += static_cast<int>(hn::Lanes(kRuns))) {
    if (const int bite = first_bite(game, runs, first, lengths); bite != kAlive) return bite;
  }
  return runs.wall_second();
}

}  // namespace gridjudge::snake::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridjudge::snake {

HWY_EXPORT(solve_game);
int solve_with_engine(const Case& game) { return HWY_DYNAMIC_DISPATCH(solve_game)(game); }

}  // namespace gridjudge::snake
#endif
