#pragma once

#include <string>
#include <string_view>

#include "core/random.hpp"
#include "native/new_game/rules/case.hpp"

namespace gridjudge::new_game {

/// The turns for which the table has games. Earlier ones are quick to search for.
inline constexpr Range kTabledTurns{301, kLastTurn + 1};

/// A row of the table of long games, which are all at the largest sizes.
struct LongGame {
  /// As stored, the game ends on turns.max. lengthen() can make it end on any other of these turns.
  Range turns;
  std::string_view colours;  ///< One digit a cell, row by row.
  std::string_view pieces;   ///< Three hexadecimal digits a piece: row, column, direction.
};

/// The source text of the row for `game`.
std::string long_game_row(const Case& game, Range turns);

/// A game at the largest sizes that would end on `turn`, one of kTabledTurns.
Case draw_long_game(Random& random, int turn);

}  // namespace gridjudge::new_game
