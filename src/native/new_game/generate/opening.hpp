#pragma once

#include "native/new_game/rules/case.hpp"

namespace gridjudge::new_game {

/// Plays the first turns of a game, for the search. For a few turns this is quicker than setting
/// the engine up. It also shows which cells matter, so changes to the others need no replay.
class Opening {
 public:
  static constexpr int kMostTurns = 40;

  Opening(const Case& game, int turns);

  /// The turn on which the game ends, or kNever if it outlasts the turns that were played.
  int last_turn() const { return last_turn_; }
  /// False if changing the cell from `before` to `after` is sure to leave these turns as they are.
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
