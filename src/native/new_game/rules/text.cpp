#include "native/new_game/rules/text.hpp"

#include "core/text/number_writer.hpp"

namespace gridjudge::new_game {

void append_text(const Case& game, std::string& text) {
  constexpr int kLongestLine = sizeof "12 12 4";
  const int size = game.size;
  NumberWriter out(text, 2 * size * size + kLongestLine * (game.piece_count + 1));
  out.number(size, ' ');
  out.number(game.piece_count, '\n');
  for (int row = 0; row < size; ++row) {
    const auto digit = [&](int column) {
      return '0' + static_cast<int>(game.colours[row][column]);
    };
    for (int column = 0; column < size - 1; ++column) out.letter(digit(column), ' ');
    out.letter(digit(size - 1), '\n');
  }
  for (int index = 0; index < game.piece_count; ++index) {
    const Piece piece = game.pieces[index];
    out.number(piece.row + 1, ' ');
    out.number(piece.column + 1, ' ');
    out.number(static_cast<int>(piece.direction), '\n');
  }
}

}  // namespace gridjudge::new_game
