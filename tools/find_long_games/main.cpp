// Rebuilds the table of long New Game games. It finds the same games on every machine.

#include <cstdio>
#include <exception>
#include <vector>

#include "core/files/atomic_file.hpp"
#include "native/new_game/generate/long_games.hpp"
#include "native/new_game/generate/search.hpp"
#include "native/new_game/generate/time_shift.hpp"

namespace gridjudge::new_game {
namespace {

constexpr int kTriesPerGame = 100'000'000;

/// The turns around the limit catch the most mistakes, so they get the most variety.
int games_wanted(int turn) { return turn >= kLastTurn ? 6 : 1; }

std::string find_table() {
  std::string table = "// Written by tools/find_long_games. See LongGame for the fields.\n";
  std::vector<int> games(kTabledTurns.max + 1);
  Random random(1);
  for (int turn = kTabledTurns.max; turn >= kTabledTurns.min; --turn) {
    while (games[turn] < games_wanted(turn)) {
      Case game{.size = kBoardSize.max, .piece_count = kPieceCount.max};
      if (!search_for_ending(random, turn, kTriesPerGame, game)) {
        throw MachineError("found no game that ends on turn {}", turn);
      }
      Case later = game;
      const Range turns{turn + lengthen(later, -turn), turn};
      for (int covered = turns.min; covered <= turns.max; ++covered) ++games[covered];
      table += long_game_row(game, turns);
      fmt::print(stderr, "found turns {} to {}\n", turns.min, turns.max);
    }
  }
  return table;
}

}  // namespace
}  // namespace gridjudge::new_game

int main(int count, char** words) try {
  if (count != 2 || words[1][0] == '-') {
    std::fputs("usage: find_long_games src/native/new_game/generate/long_games.inc\n", stderr);
    return 2;
  }
  gridjudge::AtomicFile table(words[1]);
  table.write(gridjudge::new_game::find_table());
  table.commit();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 3;
}
