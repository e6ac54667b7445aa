#pragma once

#include "core/random.hpp"
#include "native/new_game/rules/case.hpp"

namespace gridjudge::new_game {

/// The shares of red and blue cells, in parts of kWhole. The rest is white.
struct ColourMix {
  static constexpr int kWhole = 32;

  int red;
  int blue;
};

/// A rectangle of cells.
struct Area {
  int top;
  int left;
  int height;
  int width;
};

inline Area whole_board(const Case& game) { return {0, 0, game.size, game.size}; }
Area random_square(Random& random, int side, const Case& game);
inline Direction random_direction(Random& random) {
  return static_cast<Direction>(random.between(1, 4));
}

/// The cell ahead of `piece`. Row or column -1 wraps to 255, which is_on_board() also rejects.
Piece ahead(Piece piece);
Piece reversed(Piece piece);
bool is_on_board(const Case& game, Piece place);
/// True for a cell that is blue or off the board.
bool is_barred(const Case& game, Piece place);
/// The index of the piece that starts at `place`, among the first `count`, or else -1.
int piece_at(const Case& game, Piece place, int count);

Case without_piece(Case game, int index);
inline constexpr int kSymmetries = 8;
/// The same game, turned or mirrored in one of the square's symmetries. Number 0 changes nothing.
Case transformed(const Case& game, int symmetry);

// These fill in a case whose size and piece count are set.
void paint(Random& random, ColourMix mix, Case& game);
/// Puts the pieces on distinct cells of `area`, which must have room, facing any way.
void scatter(Random& random, Area area, Case& game);
/// A board and pieces drawn so that the game is likely to end.
void deal_lively(Random& random, Case& game);

}  // namespace gridjudge::new_game
