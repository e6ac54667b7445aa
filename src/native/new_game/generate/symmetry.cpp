#include "native/new_game/generate/symmetry.hpp"

#include <utility>

#include "native/new_game/generate/boards.hpp"

namespace gridjudge::new_game {

Case transformed(const Case& game, int symmetry) {
  const auto image = [&](Piece piece) {
    const bool vertical = piece.direction >= Direction::up;
    if ((symmetry & 1) != 0) {
      piece.column = game.size - 1 - piece.column;
      if (!vertical) piece = reversed(piece);
    }
    if ((symmetry & 2) != 0) {
      piece.row = game.size - 1 - piece.row;
      if (vertical) piece = reversed(piece);
    }
    if ((symmetry & 4) != 0) {
      std::swap(piece.row, piece.column);
      // Right trades places with down, and left with up.
      piece.direction = static_cast<Direction>(5 - static_cast<int>(piece.direction));
    }
    return piece;
  };
  Case result = game;
  for (std::uint8_t row = 0; row < game.size; ++row) {
    for (std::uint8_t column = 0; column < game.size; ++column) {
      const Piece place = image({row, column, Direction::right});
      result.colours[place.row][place.column] = game.colours[row][column];
    }
  }
  for (int index = 0; index < game.piece_count; ++index) {
    result.pieces[index] = image(game.pieces[index]);
  }
  return result;
}

}  // namespace gridjudge::new_game
