#pragma once

#include "native/new_game/rules/case.hpp"

namespace gridjudge::new_game {

/// The first turns of a game. To play a few is quicker than to set the engine up, and shows
/// which colours they depend on.
class Opening {
 public:
  static constexpr int kMostTurns = 40;

  Opening(const Case& game, int turns);

  /// kNever if the game goes on.
  int last_turn() const { return last_turn_; }
  /// False if these turns are the same when the cell changes from one colour to another.
  bool depends_on(int row, int column, Colour before, Colour after) const {
    const bool changes_way = before == Colour::blue || after == Colour::blue;
    return ((changes_way ? faced_ : entered_by_stacks_)[row] >> column & 1) != 0;
  }

 private:
  int play(const Case& game, int turns);

  // A bit for each column, by row.
  std::array<std::uint16_t, kBoardSize.max> faced_{};
  std::array<std::uint16_t, kBoardSize.max> entered_by_stacks_{};
  int last_turn_;
};

}  // namespace gridjudge::new_game
