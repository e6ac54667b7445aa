// The engine takes one step a straight run, and keeps no board.
//
// The head dies on a cell that it last left `gap` seconds ago exactly if gap <= length, where the
// length is 1 plus the apples eaten so far. The length never passes K + 1, so only runs that ended
// within K + 1 seconds can be hit, and apples are counted only once the head really crosses one.
// Where two runs overlap along a line, the first shared cell decides: the cells after it have no
// apple left, so the length stays, while the gap stays or grows.

#include "problems/snake/engine.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <span>

namespace gridjudge::snake {
namespace {

/// A straight stretch of the route, both ends included. Even runs lie along a row and odd runs
/// along a column: `line` is that row or column, and the head goes along it `from` .. `to`.
struct Run {
  int line;
  int from;
  int to;
  int start_second;  ///< When the head is at `from`.

  int low() const { return std::min(from, to); }
  int high() const { return std::max(from, to); }
  bool covers(int place) const { return (place - from) * (place - to) <= 0; }
  int second_at(int place) const { return start_second + std::abs(place - from); }
};

/// Counts the apples on the route, catching up only as far as it is asked to.
class Orchard {
 public:
  explicit Orchard(const Case& game) {
    for (int i = 0; i < kSlots; ++i) {
      keys_[0][i] = key(game.apples[i].row, game.apples[i].column);
      keys_[1][i] = key(game.apples[i].column, game.apples[i].row);
      hanging_[i] = i < game.apple_count ? 1 : 0;
    }
  }

  /// The apples eaten by the time the last run reaches `place`.
  int eaten(std::span<const Run> runs, int place) {
    const int last = static_cast<int>(runs.size()) - 1;
    for (; runs_done_ < last; ++runs_done_) {
      eaten_ += sweep<true>(runs[runs_done_], runs_done_ & 1);
    }
    Run part = runs[last];
    part.to = place;
    return eaten_ + sweep<false>(part, last & 1);
  }

 private:
  static constexpr int kSlots = (kAppleCount.max + 7) / 8 * 8;  // Whole vectors.

  /// The cells of a run have consecutive keys.
  static std::int16_t key(int line, int place) {
    return static_cast<std::int16_t>(line << 8 | place);
  }

  template <bool kEat>
  int sweep(const Run& run, int axis) {
    const std::int16_t low = key(run.line, run.low());
    const std::int16_t high = key(run.line, run.high());
    std::int16_t count = 0;
    for (int i = 0; i < kSlots; ++i) {
      const std::int16_t hit = hanging_[i] & (keys_[axis][i] >= low) & (keys_[axis][i] <= high);
      count += hit;
      if constexpr (kEat) hanging_[i] ^= hit;
    }
    return count;
  }

  std::array<std::array<std::int16_t, kSlots>, 2> keys_;
  std::array<std::int16_t, kSlots> hanging_;
  int runs_done_ = 0;
  int eaten_ = 0;
};

/// The first second at which the last of `runs` hits the body, or `otherwise` if that is earlier.
int first_bite(const Case& game, std::span<const Run> runs, std::optional<Orchard>& orchard,
               int otherwise) {
  const Run& run = runs.back();
  const int last = static_cast<int>(runs.size()) - 1;
  const int longest = game.apple_count + 1;
  int bite = otherwise;
  // The two runs before this one share no cell with it but its start.
  for (int i = last - 3; i >= 0 && run.start_second - runs[i + 1].start_second < longest; --i) {
    const Run& old = runs[i];
    const bool parallel = ((last - i) & 1) == 0;
    const int next = run.from + (run.to > run.from ? 1 : -1);
    const int place = parallel ? std::clamp(next, old.low(), old.high()) : old.line;
    const bool on_old_run = parallel ? old.line == run.line : old.covers(run.line);
    if (!on_old_run || !run.covers(place) || place == run.from) continue;

    const int second = run.second_at(place);
    const int gap = second - old.second_at(parallel ? place : run.line);
    if (second >= bite || gap > longest) continue;
    if (!orchard) orchard.emplace(game);
    if (gap <= 1 + orchard->eaten(runs, place)) bite = second;
  }
  return bite;
}

}  // namespace

int solve_with_engine(const Case& game) {
  constexpr int kAlive = 2 * kTurnSecond.max;
  std::array<Run, kTurnCount.max + 1> runs;
  std::optional<Orchard> orchard;
  int line = 0;
  int place = 0;
  int step = 1;
  int second = 0;
  for (int i = 0;; ++i) {
    const int wanted = (i < game.turn_count ? game.turns[i].second : kAlive) - second;
    const int room = step > 0 ? game.size - 1 - place : place;
    const int end = place + step * std::min(wanted, room);
    runs[i] = {line, place, end, second};
    const int wall = wanted > room ? second + room + 1 : kAlive;
    const int death = first_bite(game, std::span(runs).first(i + 1), orchard, wall);
    if (death != kAlive) return death;

    // Turning right keeps the sign when it leaves a row (right to down), and flips it otherwise.
    step *= 1 - 2 * (1 ^ static_cast<int>(game.turns[i].side) ^ (i & 1));
    place = line;
    line = end;
    second += wanted;
  }
}

}  // namespace gridjudge::snake
