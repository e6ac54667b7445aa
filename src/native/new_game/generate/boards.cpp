#include "native/new_game/generate/boards.hpp"

#include <algorithm>

namespace gridjudge::new_game {

Area random_square(Random& random, int side, const Case& game) {
  const int top = random.between(0, game.size - side);
  const int left = random.between(0, game.size - side);
  return {top, left, side, side};
}

Piece ahead(Piece piece) {
  piece.row += (piece.direction == Direction::down) - (piece.direction == Direction::up);
  piece.column += (piece.direction == Direction::right) - (piece.direction == Direction::left);
  return piece;
}

Piece reversed(Piece piece) {
  piece.direction = static_cast<Direction>(((static_cast<int>(piece.direction) - 1) ^ 1) + 1);
  return piece;
}

bool is_on_board(const Case& game, Piece place) {
  return place.row < game.size && place.column < game.size;
}

bool is_barred(const Case& game, Piece place) {
  return !is_on_board(game, place) || game.colours[place.row][place.column] == Colour::blue;
}

int piece_at(const Case& game, Piece place, int count) {
  for (int index = 0; index < count; ++index) {
    const Piece& piece = game.pieces[index];
    if (piece.row == place.row && piece.column == place.column) return index;
  }
  return -1;
}

Case without_piece(Case game, int index) {
  std::shift_left(game.pieces.begin() + index, game.pieces.end(), 1);
  --game.piece_count;
  return game;
}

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
  const auto size = static_cast<std::uint8_t>(game.size);
  for (std::uint8_t row = 0; row < size; ++row) {
    for (std::uint8_t column = 0; column < size; ++column) {
      const Piece place = image({row, column, Direction::right});
      result.colours[place.row][place.column] = game.colours[row][column];
    }
  }
  for (int index = 0; index < game.piece_count; ++index) {
    result.pieces[index] = image(game.pieces[index]);
  }
  return result;
}

void paint(Random& random, ColourMix mix, Case& game) {
  std::array<Colour, ColourMix::kWhole> palette{};
  std::fill_n(std::fill_n(palette.begin(), mix.red, Colour::red), mix.blue, Colour::blue);
  for (int row = 0; row < game.size; ++row) {
    std::uint64_t bits = random.next();  // Five bits a cell: one draw paints a row.
    for (int column = 0; column < kBoardSize.max; ++column, bits /= ColourMix::kWhole) {
      game.colours[row][column] = palette[bits % ColourMix::kWhole];
    }
  }
}

void scatter(Random& random, Area area, Case& game) {
  std::array<std::uint16_t, kBoardSize.max> taken{};
  for (int placed = 0; placed < game.piece_count;) {
    const std::uint64_t bits = random.next();
    const std::uint8_t row = area.top + ((bits & 0xFFFF) * area.height >> 16);
    const std::uint8_t column = area.left + ((bits >> 16 & 0xFFFF) * area.width >> 16);
    game.pieces[placed] = {row, column, static_cast<Direction>(1 + (bits >> 62))};
    placed += ~taken[row] >> column & 1;
    taken[row] |= 1 << column;
  }
}

void deal_lively(Random& random, Case& game) {
  const int red = random.between(1, 18);
  const int blue = random.between(0, 5);
  paint(random, {red, blue}, game);
  scatter(random, whole_board(game), game);
}

}  // namespace gridjudge::new_game
