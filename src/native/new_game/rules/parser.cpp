#include <fmt/format.h>

#include "native/new_game/rules/text.hpp"

namespace gridjudge::new_game {
namespace {

void read_piece(LineReader& reader, Case& game, int index) {
  const int number = index + 1;
  Piece& piece = game.pieces[index];
  piece.row = reader.number({"the row of piece {}", number}, {1, game.size}) - 1;
  piece.column = reader.number({"the column of piece {}", number}, {1, game.size}) - 1;
  piece.direction = Direction(reader.number({"the direction of piece {}", number}, {1, 4}));
  reader.end_line();
  for (int other = 0; other < index; ++other) {
    if (game.pieces[other].row == piece.row && game.pieces[other].column == piece.column) {
      reader.reject_line(fmt::format("piece {} on the cell of piece {}", number, other + 1),
                         "every piece on a cell of its own");
    }
  }
}

}  // namespace

void read_case(LineReader& reader, Case& game) {
  game.size = reader.number({"the board size N"}, kBoardSize);
  game.piece_count = reader.number_line({"the number of pieces K"}, kPieceCount);
  for (int row = 0; row < game.size; ++row) {
    for (int column = 0; column < game.size; ++column) {
      game.colours[row][column] = Colour(reader.number({"a colour of row {}", row + 1}, {0, 2}));
    }
    reader.end_line();
  }
  for (int index = 0; index < game.piece_count; ++index) read_piece(reader, game, index);
}

bool starts_case(std::string_view text) {
  // A case starts with two numbers and then a row of colours. If both numbers could be colours, the
  // line is more likely a row that was cut short.
  const LineShape header = take_line_shape(text);
  if (header.tokens != 2) return false;
  const auto is_colour = [](std::string_view token) { return token.size() == 1 && token <= "2"; };
  if (is_colour(header.first) && is_colour(header.last)) return false;
  return take_line_shape(text).tokens >= kBoardSize.min;
}

}  // namespace gridjudge::new_game
