#pragma once

#include <array>
#include <cstdint>

#include "core/text/numbers.hpp"

namespace gridjudge::new_game {

inline constexpr Range kBoardSize{4, 12};
inline constexpr Range kPieceCount{4, 10};
inline constexpr int kLastTurn = 1000;
inline constexpr int kWinningHeight = 4;
inline constexpr int kNever = -1;

// The values of both enums are the numbers that the statement uses.
enum class Colour : std::uint8_t { white, red, blue };
enum class Direction : std::uint8_t { right = 1, left, up, down };

/// Rows and columns count from 0 here, and from 1 in text.
struct Piece {
  std::uint8_t row;
  std::uint8_t column;
  Direction direction;
};

struct Case {
  /// A row is one 16-byte vector. What lies beyond `size` means nothing.
  using Row = std::array<Colour, 16>;

  int size;
  int piece_count;
  std::array<Row, kBoardSize.max> colours;
  std::array<Piece, kPieceCount.max> pieces;
};

}  // namespace gridjudge::new_game
