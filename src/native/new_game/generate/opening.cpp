#include "native/new_game/generate/opening.hpp"

#include <utility>

#include "native/new_game/generate/boards.hpp"

namespace gridjudge::new_game {

Opening::Opening(const Case& game, int turns) : last_turn_(play(game, turns)) {}

int Opening::play(const Case& game, int turns) {
  // A stack is known by its bottom piece. The others have height 0, and their cells go stale.
  std::array pieces = game.pieces;
  std::array<std::uint8_t, kPieceCount.max> heights{};
  const auto piece_count = static_cast<std::uint8_t>(game.piece_count);
  std::array<std::uint8_t, kPieceCount.max> tops{};
  std::array<std::array<std::uint8_t, kBoardSize.max>, kBoardSize.max> bottom_plus_one{};
  for (std::uint8_t piece = 0; piece < piece_count; ++piece) {
    heights[piece] = 1;
    tops[piece] = piece;
    bottom_plus_one[pieces[piece].row][pieces[piece].column] = piece + 1;
  }
  const auto may_enter = [&](Piece to) {
    if (!is_on_board(game, to)) return false;
    faced_[to.row] |= 1 << to.column;
    return game.colours[to.row][to.column] != Colour::blue;
  };
  for (int turn = 1; turn <= turns; ++turn) {
    for (std::uint8_t piece = 0; piece < piece_count; ++piece) {
      if (heights[piece] == 0) continue;
      Piece to = ahead(pieces[piece]);
      if (!may_enter(to)) {
        to = ahead(reversed(pieces[piece]));
        if (!may_enter(to)) continue;
      }
      bottom_plus_one[pieces[piece].row][pieces[piece].column] = 0;
      pieces[piece] = to;
      const int height = std::exchange(heights[piece], 0);
      std::uint8_t bottom = piece;
      std::uint8_t top = tops[piece];
      if (height > 1) {
        entered_by_stacks_[to.row] |= 1 << to.column;
        if (game.colours[to.row][to.column] == Colour::red) std::swap(bottom, top);
        pieces[bottom] = {to.row, to.column, pieces[bottom].direction};
      }
      std::uint8_t& there = bottom_plus_one[to.row][to.column];
      if (there == 0) there = bottom + 1;
      tops[there - 1] = top;
      heights[there - 1] += height;
      if (heights[there - 1] >= kWinningHeight) return turn;
    }
  }
  return kNever;
}

}  // namespace gridjudge::new_game
