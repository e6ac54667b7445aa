#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "native/new_game/rules/case.hpp"

/// The parts of the engine; README.md explains their terms. They are inline so that each
/// instruction set gets a copy of its own.
namespace gridjudge::new_game::tracks {

/// Turns compared at once.
inline constexpr int kWindow = 32;

/// A moment is turn * kSlots + slot, and piece p has slot p.
inline constexpr unsigned kSlots = 16;
inline constexpr unsigned kNoMoment = (kLastTurn + 1) * kSlots;

inline constexpr int kStride = 16;
inline constexpr int kCells = (kBoardSize.max + 2) * kStride;

// A heading is a Direction less one: bit 1 is the axis, and bit 0 turns it round. A placing is
// heading << 8 | cell.
inline constexpr unsigned kHeadingBits = 0x300;
inline constexpr unsigned kPlacingBits = 0x3FF;

inline constexpr unsigned kOnRed = 0x3800;
inline constexpr std::uint16_t kBarred = 0xFFFF;

struct Board {
  /// By cell, (row + 1) * kStride + column: that number, plus kOnRed if the cell is red. A cell
  /// that is blue or off the board is kBarred.
  std::array<std::uint16_t, kCells> arrivals;
  /// At [0][row] and [1][column]: bit p + 1 is set if place p along it is blue or off the board.
  std::array<std::array<std::uint16_t, kStride>, 2> blocked;
  /// By placing: the placing after one move, plus kOnRed if the move lands on red. The bits above
  /// those mean nothing.
  std::array<std::uint16_t, kPlacingBits + 1> moves;
};

struct Mover {
  unsigned piece;
  unsigned heading;
};

/// All that matters of a stack: pieces in the middle never come to either end again.
struct Stack {
  unsigned cell;
  int height;
  Mover bottom;
  Mover top;
};

/// What changes as a stack of several pieces moves on its own: the bottom piece's placing, the top
/// piece's heading, and which end of the Track is at the bottom.
struct Pose {
  static constexpr int kCount = 1 << 13;

  static unsigned bottom_heading(unsigned pose) { return pose >> 8 & 3; }
  static unsigned top_heading(unsigned pose) { return pose >> 10 & 3; }
  static unsigned bottom_end(unsigned pose) { return pose >> 12; }
};

/// Where one stack would be at every moment, if it met no other.
struct Track {
  /// The end pieces, the lower number first, as they start. A lone piece is both.
  std::array<Mover, 2> ends;
  unsigned movers;  ///< A bit for each of them.
  std::uint16_t height;
  std::uint16_t until;  ///< The first moment that has not been worked out yet, or kNoMoment.
  unsigned lead;        ///< From this index on, the track repeats.
  unsigned period;
  unsigned since;  ///< The first moment at which the track holds.

  /// cells[n][i] + offset is the cell at index i, once n of the ends have had their slot in
  /// that turn. The arrays run a window past the first period, so that a load need not wrap round.
  std::array<const std::uint8_t*, 3> cells;
  std::uint8_t offset;
  const std::uint16_t* poses;  ///< The pose after each half turn. A lone piece has none.

  std::uint16_t rows;  ///< The footprint: a bit for each row, and column, that it may touch.
  std::uint16_t columns;

  unsigned first_turn() const { return since / kSlots; }

  /// The least index that stands for the same turn as `index`.
  unsigned reduced(unsigned index) const {
    const int past_lead = static_cast<int>(index - lead);
    // The mask is max(past_lead, 0), for which compilers would make an unpredictable branch.
    return index - (past_lead & ~(past_lead >> 31)) / period * period;
  }
  unsigned index_of(unsigned turn) const { return reduced(turn - first_turn() + 1); }

  unsigned ends_done(unsigned slot) const { return std::popcount(movers << (31 - slot)); }

  Stack stack_after(unsigned moment) const {
    const unsigned index = index_of(moment / kSlots);
    const unsigned done = ends_done(moment % kSlots);
    const std::uint8_t* cell = cells[done] + index;
    Stack stack{static_cast<std::uint8_t>(*cell + offset), height, ends[0], ends[0]};
    if (height > 1) {
      const unsigned pose = poses[2 * index + done - 1];
      stack.bottom = {ends[Pose::bottom_end(pose)].piece, Pose::bottom_heading(pose)};
      stack.top = {ends[1 - Pose::bottom_end(pose)].piece, Pose::top_heading(pose)};
    } else {
      // A lone piece faces the way it last moved. In turn 1 the track cannot tell, because the
      // piece may have started on blue, which is outside its shuttle.
      const unsigned axis = ends[0].heading >> 1;
      const unsigned last = 2 * axis + (axis ^ (cell[0] < cell[-1] ? 1 : 0));
      stack.bottom.heading = stack.top.heading = moment < 2 * kSlots ? ends[0].heading : last;
    }
    return stack;
  }
};

}  // namespace gridjudge::new_game::tracks
