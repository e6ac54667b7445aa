#pragma once

#include <algorithm>
#include <bit>
#include <cstring>

#include "native/new_game/fast/track.hpp"

namespace gridjudge::new_game::tracks {

/// Works out the track of a stack of several pieces, move by move. Most stacks meet another long
/// before their track closes into a cycle, so it goes only as far as it is asked to.
///
/// It keeps a pose for each half turn: half 2 * t + k is the slot of end k in turn t.
class Walk {
 public:
  /// The stack has come together on `cell`, in this slot of this turn.
  void start(End bottom, End top, unsigned cell, unsigned turn, unsigned slot, Track& track) {
    const unsigned bottom_end = bottom.piece > top.piece ? 1 : 0;
    track.ends[bottom_end] = bottom.piece;
    track.ends[1 - bottom_end] = top.piece;
    track.strips = kStrips[track.ends[0]][track.ends[1]].data();
    track.lead = kMostTurns;
    track.period = 0;
    first_half_ = 2 * (turn + (bottom.piece > slot ? 0 : 1)) + bottom_end;
    walker_ = {.half = first_half_,
               .placing = bottom.heading << 8 | cell,
               .top = bottom_end << 10 | top.heading << 8,
               .touched = kFootprints[cell]};
    record(first_half_ - 2, walker_.pose());
  }

  /// Walks up to the turn `end`. It closes sooner if the stack comes to a move for the second time.
  void reach(std::size_t end, const Board& board, Track& track) {
    Walker walker = walker_;
    for (std::size_t pose = walker.pose(); walker.half < 2 * end;) {
      for (int move = 0; move < kMovesALook; ++move) {
        const std::size_t now = walker.half;
        sightings_[pose] = now - 1;
        walker.move(board);
        record(now, pose = walker.pose());
      }
      const std::size_t seen = sightings_[pose];
      if (poses_[seen] == pose && seen + 1 >= first_half_ && seen + 1 < walker.half) {
        track.lead = seen / 2 + 1;
        track.period = (walker.half - seen) / 2;
        break;
      }
    }
    walker_ = walker;
  }

  /// Of the moves so far.
  Footprint footprint() const { return std::bit_cast<Footprint>(walker_.touched); }

  /// The poses by half turn, up to the turn `end`. The walk must have reached that, or closed.
  const std::uint16_t* poses_until(std::size_t end, const Track& track) {
    for (; walker_.half < 2 * end; walker_.half += 2 * kWindow)
      repeat_cycle(&poses_[walker_.half], track.period);
    return poses_.data();
  }

  /// The top piece after this slot of this turn, or else the bottom one.
  End end_after(const Track& track, unsigned turn, unsigned slot, bool is_top) const {
    const unsigned slots_done = (slot >= track.ends[0] ? 1 : 0) + (slot >= track.ends[1] ? 1 : 0);
    const unsigned pose = poses_[2 * turn + slots_done - 1];
    return {track.ends[pose >> 12 ^ (is_top ? 1 : 0)], pose >> (is_top ? 10 : 8) & 3};
  }

 private:
  /// The moves between two checks for a cycle. Noticing one a little late does no harm.
  static constexpr int kMovesALook = 4;
  static constexpr int kMostTurns = kLastTurn + 3 * kWindow;
  static constexpr int kPoseCount = 1 << 13;

  /// By pose: the half turn just before a walk last moved from it. That may have been another walk,
  /// so an entry counts only if `poses_` bears it out, and the table is never cleared.
  static inline thread_local std::array<std::uint16_t, kPoseCount> sightings_;

  /// The Footprint of each cell.
  static constexpr auto kFootprints = [] {
    std::array<std::uint32_t, kCells> footprints{};
    for (int cell = kStride; cell < kCells; ++cell)
      footprints[cell] = 1U << (cell / kStride - 1) | 0x10000U << cell % kStride;
    return footprints;
  }();

  /// By period and turn: where in the cycle that turn is.
  static constexpr auto kPhases = [] {
    std::array<std::array<std::uint8_t, kWindow>, kWindow + 1> phases{};
    for (int period = 1; period <= kWindow; ++period) {
      for (int turn = 0; turn < kWindow; ++turn) phases[period][turn] = turn % period;
    }
    return phases;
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
      const unsigned red = next >> 3;
      const unsigned swapped = (next ^ top) & kHeadingBits & red;
      placing = (next & kPlacingBits) ^ swapped;
      top ^= swapped ^ (red & 1 << 10);
      half += 2 - (red >> 10 & 1);
      touched |= kFootprints[next & 0xFF];
    }
  };

  /// Also fills in the next half turn. If the stack moves in that one, it is overwritten.
  void record(std::size_t half, unsigned pose) { poses_[half] = poses_[half + 1] = pose; }

  /// Writes a window's worth of poses from `to` on, by repeating the cycle that ends there.
  static void repeat_cycle(std::uint16_t* to, std::size_t period) {
    const auto& phases = kPhases[std::min<std::size_t>(period, kWindow)];
    const std::uint16_t* const cycle = to - 2 * period;
    const auto copy = [&](std::size_t turn, std::size_t turns) {
      std::memcpy(to + 2 * turn, cycle + 2 * std::size_t{phases[turn]}, 2 * turns * sizeof *to);
    };
    // Once four turns follow the cycle, four can be copied at once from any place in it.
    for (std::size_t turn = 0; turn < 4; ++turn) copy(turn, 1);
    for (std::size_t turn = 4; turn < kWindow; turn += 4) copy(turn, 4);
  }

  Walker walker_;
  std::size_t first_half_;
  std::array<std::uint16_t, 2 * kMostTurns> poses_;
};

}  // namespace gridjudge::new_game::tracks
