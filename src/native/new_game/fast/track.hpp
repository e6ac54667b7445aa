#pragma once

#include <array>
#include <cstdint>

#include "native/new_game/rules/case.hpp"

/// The parts of the engine; README.md explains their terms. They are inline so that each
/// instruction set gets a copy of its own.
namespace gridjudge::new_game::tracks {

/// Turns compared at once.
inline constexpr int kWindow = 32;

/// A moment is kSlots times the turns since the window's first, plus the slot. Piece p has slot p.
inline constexpr unsigned kSlots = 16;

inline constexpr int kStride = 16;
inline constexpr int kCells = (kBoardSize.max + 2) * kStride;

// A heading is a Direction less one: bit 1 is the axis, and bit 0 turns it round. A placing is
// heading << 8 | cell.
inline constexpr unsigned kHeadingBits = 0x300;
inline constexpr unsigned kPlacingBits = 0x3FF;

/// Shifted right by 3, these three bits are a mask for all that red changes: see Walk.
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

/// The piece at the bottom or the top of a stack.
struct End {
  std::size_t piece;
  unsigned heading;
};

/// A bit for each row, and for each column, that a track touches.
struct Footprint {
  std::uint16_t rows;
  std::uint16_t columns;
};

/// Where a piece's strip starts among the cells of a Window. Turns just past stand before it.
constexpr std::size_t strip_at(std::size_t piece) { return (2 * piece + 1) * kWindow; }

/// By a stack's two ends and a slot: the strip that holds its cells after that slot. It is the
/// strip of the end whose slot came last, which may have been in the turn before.
inline constexpr auto kStrips = [] {
  std::array<std::array<std::array<std::uint16_t, kSlots>, kPieceCount.max>, kPieceCount.max> at{};
  for (int second = 0; second < kPieceCount.max; ++second) {
    for (int first = 0; first <= second; ++first) {
      for (int slot = 0; slot < kPieceCount.max; ++slot) {
        at[first][second][slot] =
            slot < first ? strip_at(second) - 1 : strip_at(slot < second ? first : second);
      }
    }
  }
  return at;
}();

/// What is known of how a stack would move if it met no other.
struct Track {
  const std::uint16_t* strips;       ///< Its row of kStrips.
  std::array<std::uint8_t, 2> ends;  ///< The lower number first. A lone piece is both.
  std::uint16_t height;
  std::uint16_t lead;    ///< From this turn on, the track repeats.
  std::uint16_t period;  ///< It is 0 until the track is known to repeat.
};

}  // namespace gridjudge::new_game::tracks
