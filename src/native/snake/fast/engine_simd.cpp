// The engine keeps no board and takes no single steps. It works on straight runs, 16 at a time.
//
// The head dies on a cell that it was on `gap` seconds ago exactly if gap <= length, where the
// length is 1 plus the apples eaten so far. So it compares the runs with those 3, 4, 5, ... runs
// earlier, for as long as the body can reach back that far, and counts apples only up to a cell
// that comes near enough. Where two runs overlap along a line, the first shared cell decides: the
// cells after it have no apple left, so the length stays, while the gap stays or grows.

#include <algorithm>

#include "core/set_bits.hpp"
#include "native/snake/fast/engine.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "native/snake/fast/engine_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "native/snake/fast/apples-inl.hpp"
#include "native/snake/fast/runs-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridjudge::snake::HWY_NAMESPACE {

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
HWY_INLINE int first_bite(const Case& game, const Runs& runs, int first, Apples& apples) {
  const std::int16_t* const line = runs.lines() + first;
  const RunLanes start = hn::LoadU(kRuns, runs.starts() + first);
  // The runs that are still worth a look, and the most that the length can be on them.
  auto is_open = hn::FirstN(kRuns, runs.count() - first);
  RunLanes longest = on_all_runs(1 + game.apple_count);
  int bite = kAlive;

  for (int lag = 3; lag < first + run_lanes(); ++lag) {
    const RunLanes since_end = hn::Sub(start, hn::LoadU(kRuns, runs.starts() + first - lag + 1));
    // The gap is larger than this, except on a run's first cell, which ends the run before it.
    if (hn::AllFalse(kRuns, hn::And(hn::Lt(since_end, longest), is_open))) break;

    // Only one cell can be the first that the runs share: where they cross, or, if parallel, the
    // old run's nearest to this one's start. It is `place` on this run, and `old_place` on that.
    const RunLanes own_line = hn::LoadU(kRuns, line);
    const RunLanes old_line = hn::LoadU(kRuns, line - lag);
    const bool crosses = (lag & 1) != 0;
    const RunLanes old_place =
        clamp_to_run(hn::LoadU(kRuns, crosses ? line : line - 1), line - lag);
    const RunLanes place = crosses ? old_line : old_place;
    const auto shared = hn::And(hn::Eq(own_line, crosses ? old_place : old_line),
                                hn::Eq(clamp_to_run(place, line), place));

    const RunLanes second = second_at(place, runs, first);
    const RunLanes gap = hn::Sub(second, second_at(old_place, runs, first - lag));
    const auto is_near = hn::AndNot(hn::Gt(gap, longest), hn::And(shared, is_open));
    for (const std::size_t lane : SetBits(bits_of(kRuns, is_near))) {
      const int run = first + static_cast<int>(lane);
      const int length = apples.length_at(runs, run, hn::ExtractLane(place, lane));
      if (hn::ExtractLane(gap, lane) > length) continue;
      // A greater lag may yet show an earlier bite.
      bite = std::min<int>(bite, hn::ExtractLane(second, lane));
      is_open = hn::FirstN(kRuns, lane + 1);
      longest = hn::Min(longest, on_all_runs(length));
      break;
    }
  }
  return bite;
}

HWY_FLATTEN int solve_game(const Case& game) {
  Runs runs(game);
  runs.extend();
  if (runs.count() < 4 && runs.wall_second() != kAlive) return runs.wall_second();  // No loop.

  Apples apples(game);
  for (int first = 1; first < runs.count(); first += run_lanes()) {
    // Staying a vector ahead spares first_bite() the wait for stores that are still under way.
    runs.extend();
    if (const int bite = first_bite(game, runs, first, apples); bite != kAlive) return bite;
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
