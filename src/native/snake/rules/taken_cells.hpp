#pragma once

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "native/snake/rules/case.hpp"

namespace gridjudge::snake {

/// The cells on which no further apple may lie: at first, only the one where the snake starts.
///
/// A thread can use only one at a time, because they share a table. Each marks its cells there with
/// a number of its own, so the table is seldom cleared.
class TakenCells {
 public:
  TakenCells() {
    static thread_local std::vector<std::uint8_t> table(kBoardSize.max << 8);
    static thread_local std::uint8_t latest_mark = 0;
    if (++latest_mark == 0) {
      std::ranges::fill(table, 0);
      latest_mark = 1;
    }
    marks_ = table.data();
    marks_[0] = mark_ = latest_mark;
  }

  /// False if the cell was taken already.
  bool take(Cell cell) {
    return std::exchange(marks_[std::bit_cast<std::uint16_t>(cell)], mark_) != mark_;
  }

 private:
  std::uint8_t* marks_;
  std::uint8_t mark_;
};

}  // namespace gridjudge::snake
