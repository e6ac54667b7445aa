#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "problems/new_game/case.hpp"

/// The parts of the engine; engine.cpp has the argument that joins them.
namespace gridjudge::new_game::tracks {

/// Turns compared at once.
inline constexpr int kWindow = 32;

/// A moment is a piece's place in a turn: turn * kSlots + piece.
inline constexpr int kSlots = 16;
inline constexpr int kNoMoment = (kLastTurn + 1) * kSlots;

/// The board as cells (row + 1) * kStride + column, with blue all round it.
inline constexpr int kStride = 16;
using Board = std::array<Colour, kStride * kStride>;

struct Mover {
  int piece;
  int step;  ///< The change of cell in its direction.
};

/// All that matters of a stack: pieces in the middle never come to either end again.
struct Stack {
  int cell;
  int height;
  Mover bottom;
  Mover top;
};

/// Where one stack would be at every moment, if it met no other.
struct Track {
  /// The end pieces, the lower number first, with their steps at the start. A lone piece is both.
  std::array<Mover, 2> ends;
  int height;
  int since;  ///< The first moment at which the track holds.

  /// cells[k][i] + offset is the cell after the slot of ends[k] in the track's i-th turn, from 1.
  /// cells[1][0] is the cell before. Both can be read a window past index `lead + span`.
  std::array<const std::uint8_t*, 2> cells;
  std::uint8_t offset;
  /// Indexed like `cells`: which end is at the bottom, and which ends have turned round. Null for
  /// a lone piece.
  std::array<const std::uint8_t*, 2> poses;

  int lead;  ///< From this index on, the track repeats.
  int period;
  int span;  ///< The least multiple of the period that fills a window.

  std::uint16_t rows;  ///< One bit for each row, and each column, that it touches.
  std::uint16_t columns;

  int first_turn() const { return since / kSlots; }

  /// The least index that stands for `turn`.
  int index_of(int turn) const {
    const unsigned index = turn - first_turn() + 1;
    const unsigned before_cycle = std::min<unsigned>(index, lead);
    return static_cast<int>(before_cycle + (index - before_cycle) % period);
  }

  /// Of a pair of arrays like `cells`, the one that holds just after `slot`.
  const std::uint8_t* after(int slot, const std::array<const std::uint8_t*, 2>& arrays) const {
    const std::array<const std::uint8_t*, 3> choices{arrays[1] - 1, arrays[0], arrays[1]};
    return choices[(slot >= ends[0].piece ? 1 : 0) + (slot >= ends[1].piece ? 1 : 0)];
  }

  Stack stack_after(int moment) const;
};

/// Room for the track of a stack of several pieces.
struct TrackStorage {
  static constexpr int kPoses = 8;
  /// A stack has only so many states to end a turn in before one comes again.
  using Bytes = std::array<std::uint8_t, kBoardSize.max * kBoardSize.max * kPoses + 5 * kWindow>;
  std::array<Bytes, 2> cells;
  std::array<Bytes, 2> poses;
};

void lay_out(const Case& game, Board& board);
void track_lone_piece(const Board& board, int number, Piece piece, Track& track);
void track_stack(const Board& board, const Stack& stack, int since, TrackStorage& storage,
                 Track& track);

/// The first moment at which one of two stacks lands on the other, or kNoMoment.
using FindMeeting = int (*)(const Track&, const Track&);
/// The version for this processor.
FindMeeting meeting_finder();

}  // namespace gridjudge::new_game::tracks
