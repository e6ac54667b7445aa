#pragma once

#include <cstring>

#include "native/new_game/fast/track.hpp"

namespace gridjudge::new_game::tracks {

/// Repeats the first `period` cells, so that a whole window can be loaded from any of them. It
/// loads them once, because a load from several stores that are still under way has to wait.
inline void repeat_cycle(std::uint8_t* cells, std::size_t period) {
  constexpr std::size_t kWord = sizeof(std::uint64_t);
  if (period > kWord) {
    std::array<std::uint8_t, kWindow> window;
    std::memcpy(window.data(), cells, kWindow);
    for (std::size_t filled = period; filled < period + kWindow; filled += period)
      std::memcpy(cells + filled, window.data(), kWindow);
    return;
  }
  struct Repeats {
    std::uint64_t starts;  ///< A 1 in each byte of a word at which the cycle starts.
    std::size_t whole;     ///< The bytes of the word's whole cycles.
  };
  static constexpr auto kRepeats = [] {
    std::array<Repeats, kWord + 1> repeats{};
    for (std::size_t size = 1; size <= kWord; ++size) {
      for (std::size_t at = 0; at < kWord; at += size) repeats[size].starts |= 1ULL << 8 * at;
      repeats[size].whole = kWord / size * size;
    }
    return repeats;
  }();
  std::uint64_t word = 0;
  std::memcpy(&word, cells, kWord);
  word = (word & ~0ULL >> 8 * (kWord - period)) * kRepeats[period].starts;
  // Seven words reach far enough even for a period of 5, whose words lie closest together.
  for (std::size_t copy = 0; copy < 7; ++copy)
    std::memcpy(cells + copy * kRepeats[period].whole, &word, kWord);
}

/// The track of a stack of several pieces, which has to be walked. Most stacks meet another long
/// before their track closes into a cycle, so it is walked only as far as it is asked for.
///
/// It is kept by half turns: half 2 * i + k is the slot of end k in the track's i-th turn.
class StackWalk {
 public:
  void start(const Stack& stack, unsigned since, Track& track) {
    const unsigned bottom = stack.bottom.piece > stack.top.piece ? 1 : 0;
    track.ends[bottom] = stack.bottom;
    track.ends[1 - bottom] = stack.top;
    track.movers = 1U << stack.bottom.piece | 1U << stack.top.piece;
    track.height = stack.height;
    track.since = track.until = since;
    track.cells = {&cells_[kSecondEnd - 1], &cells_[0], &cells_[kSecondEnd]};
    track.offset = 0;
    track.poses = poses_.data();
    // Until the walk closes, assume that the stack may go anywhere and never repeats itself.
    track.lead = kMostTurns;
    track.period = 1;
    track.rows = track.columns = 0xFFFF;

    // The first turn is under way, and the bottom piece's slot may have passed.
    walker_ = {.half = (stack.bottom.piece >= since % kSlots ? 2 : 4) + bottom,
               .placing = stack.bottom.heading << 8 | stack.cell,
               .top = bottom << 10 | stack.top.heading << 8,
               .touched = kFootprints[stack.cell]};
    // The starting pose is recorded only from two half turns before the first move, and is 0 before
    // that. Otherwise reach() could mistake it for a pose from which the stack has already moved.
    std::fill_n(poses_.begin(), 4, 0);
    record(walker_.half - 2, walker_.pose());
    poses_[0] = 0;
    cells_[kSecondEnd] = stack.cell;
  }

  /// Works the track out for a window of turns from moment `from`, or for good if it closes.
  void reach(const Board& board, unsigned from, Track& track) {
    const std::size_t first = from / kSlots - track.first_turn() + 1;
    const std::size_t end_half = 2 * (first + kWindow);
    Walker walker = walker_;
    for (std::size_t pose = walker.pose(); walker.half < end_half;) {
      const std::size_t half = walker.half;
      const std::size_t seen = sightings_[pose];
      // The product is 0 for a sighting that is not in the past. A branch would be unpredictable.
      if (poses_[(seen - 1) * static_cast<int>(seen - 1 < half - 1)] == pose) {
        record(half, poses_[seen]);  // The cycle may start in the middle of a turn.
        copy_cells(first);
        return close(seen, half, walker.touched, track);
      }
      for (int move = 0; move < kMovesALook; ++move) {
        const std::size_t now = sightings_[pose] = walker.half;
        walker.move(board);
        record(now, pose = walker.pose());
      }
    }
    copy_cells(first);
    walker_ = walker;
    track.until = std::min((from / kSlots + kWindow) * kSlots, kNoMoment);
  }

 private:
  /// The moves between two checks for a cycle. Noticing one a little late does no harm.
  static constexpr int kMovesALook = 4;
  static constexpr int kMostTurns = kLastTurn + 2 * kWindow;
  static constexpr int kSecondEnd = kMostTurns + 2 * kWindow;

  /// By pose: the half turn in which a walk last moved from it. That may have been another walk, so
  /// an entry counts only if `poses_` bears it out, and the table is never cleared.
  static inline thread_local std::array<std::uint16_t, Pose::kCount> sightings_;

  /// A bit for the cell's row in the high half, and one for its column in the low half.
  static constexpr auto kFootprints = [] {
    std::array<std::uint32_t, kCells> footprints{};
    for (int cell = kStride; cell < kCells; ++cell) {
      footprints[cell] = 0x10000U << (cell / kStride - 1) | 1U << cell % kStride;
    }
    return footprints;
  }();

  struct Walker {
    std::size_t half;  ///< When the bottom piece moves next.
    unsigned placing;
    unsigned top;  ///< The top piece's heading << 8, as in a placing, and the bottom end << 10.
    std::uint32_t touched;

    unsigned pose() const { return placing + 4 * top; }

    /// On red the ends swap headings, and the other end moves next: one half turn on, not two.
    /// Colours are unpredictable, so the red bits of `next` serve as a mask in place of a branch.
    void move(const Board& board) {
      const unsigned next = board.moves[placing];
      const unsigned swapped = (((next ^ top) & kHeadingBits) | 1 << 10) & next >> 3;
      placing = (next ^ swapped) & kPlacingBits;
      top ^= swapped;
      half += 2 - (swapped >> 10);
      touched |= kFootprints[next & 0xFF];
    }
  };

  /// Also fills in the next half turn. If the stack moves in that one, it is overwritten.
  void record(std::size_t half, unsigned pose) { poses_[half] = poses_[half + 1] = pose; }

  /// Sorts a window of poses, from index `first` on, into the cells of the two ends.
  void copy_cells(std::size_t first) {
    for (std::size_t i = 0; i < kWindow; ++i) {
      cells_[first + i] = poses_[2 * (first + i)] & 0xFF;
      cells_[kSecondEnd + first + i] = poses_[2 * (first + i) + 1] & 0xFF;
    }
  }

  /// Ends the walk: the stack is about to make the same move at `half` as at `first_half`.
  void close(std::size_t first_half, std::size_t half, std::uint32_t touched, Track& track) {
    const std::size_t period = track.period = (half - first_half) / 2;
    track.lead = (first_half + 1) / 2;
    track.until = kNoMoment;
    track.rows = touched >> 16;
    track.columns = touched & 0xFFFF;
    repeat_cycle(&cells_[track.lead], period);
    repeat_cycle(&cells_[kSecondEnd + track.lead], period);
  }

  Walker walker_;
  std::array<std::uint16_t, 2 * kMostTurns> poses_;
  std::array<std::uint8_t, 2 * kSecondEnd> cells_;
};

}  // namespace gridjudge::new_game::tracks
