#pragma once

#include <array>
#include <cstdint>

#include "core/text/numbers.hpp"

namespace gridjudge::snake {

inline constexpr Range kBoardSize{2, 100};
inline constexpr Range kAppleCount{0, 100};
inline constexpr Range kTurnCount{1, 100};
inline constexpr Range kTurnSecond{1, 10'000};

/// Rows and columns count from 0 here, and from 1 in text.
struct Cell {
  std::uint8_t row;
  std::uint8_t column;

  bool operator==(const Cell&) const = default;
};

enum class Side : std::uint16_t { left, right };

struct Turn {
  std::uint16_t second;
  Side side;
};

struct Case {
  /// The lists have room for whole vectors. What lies beyond their counts means nothing.
  static constexpr int kRoom = 128;

  int size;
  int apple_count;
  int turn_count;
  std::array<Cell, kRoom> apples;
  std::array<Turn, kRoom> turns;
};

}  // namespace gridjudge::snake
