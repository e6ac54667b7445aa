#include "native/new_game/generate/long_games.hpp"

#include <vector>

#include <fmt/format.h>

#include "native/new_game/generate/boards.hpp"
#include "native/new_game/generate/time_shift.hpp"
#include "native/new_game/rules/reference.hpp"

namespace gridjudge::new_game {
namespace {

constexpr LongGame kLongGames[] = {
#include "native/new_game/generate/long_games.inc"
};

Case unpack(const LongGame& row) {
  Case game{.size = kBoardSize.max, .piece_count = kPieceCount.max};
  const auto digit = [](std::string_view digits, int index) {
    return parse_number<std::uint8_t>(digits.substr(index, 1), 16).value_or(0);
  };
  for (int cell = 0; cell < game.size * game.size; ++cell) {
    game.colours[cell / game.size][cell % game.size] = Colour{digit(row.colours, cell)};
  }
  for (int index = 0; index < game.piece_count; ++index) {
    game.pieces[index] = {digit(row.pieces, 3 * index), digit(row.pieces, 3 * index + 1),
                          Direction{digit(row.pieces, 3 * index + 2)}};
  }
  return game;
}

/// Draws afresh every colour that the game does not depend on. A cell that no piece faces may be
/// anything, and one that only lone pieces enter may be white or red.
void repaint_the_unseen(Random& random, int last_turn, Case& game) {
  enum Choices { fixed = 1, white_or_red, any_colour };  // Each is its number of colours.
  std::vector<Choices> choices(game.size * game.size, any_colour);
  Reference(game).play(last_turn, [&](const Reference::Step& step, const Reference& state) {
    if (!step.acted) return;
    const auto face = [&](Direction direction, Choices left) {
      const Reference::Place place = Reference::next_to(step.from, direction);
      if (!state.on_board(place)) return;
      Choices& cell = choices[place.row * game.size + place.column];
      cell = std::min(cell, left);
    };
    const Direction direction = state.direction_of(step.piece);
    face(direction, step.moved == 1 ? white_or_red : fixed);
    if (step.bounced) face(Reference::opposite(direction), fixed);
  });
  for (int cell = 0; cell < game.size * game.size; ++cell) {
    if (choices[cell] == fixed) continue;
    game.colours[cell / game.size][cell % game.size] =
        static_cast<Colour>(random.below(choices[cell]));
  }
}

}  // namespace

std::string long_game_row(const Case& game, Range turns) {
  std::string colours;
  for (int row = 0; row < game.size; ++row) {
    for (int column = 0; column < game.size; ++column) {
      colours += std::to_string(static_cast<int>(game.colours[row][column]));
    }
  }
  std::string pieces;
  for (const Piece& piece : std::span(game.pieces).first(game.piece_count)) {
    pieces += fmt::format("{:x}{:x}{}", piece.row, piece.column, static_cast<int>(piece.direction));
  }
  return fmt::format("{{{{{}, {}}}, \"{}\", \"{}\"}},\n", turns.min, turns.max, colours, pieces);
}

Case draw_long_game(Random& random, int turn) {
  std::vector<const LongGame*> rows;
  for (const LongGame& row : kLongGames) {
    if (row.turns.contains(turn)) rows.push_back(&row);
  }
  const LongGame& row = *random.pick(rows);
  Case game = unpack(row);
  lengthen(game, turn - row.turns.max);
  game = transformed(game, random.below(kSymmetries));
  repaint_the_unseen(random, turn, game);
  return game;
}

}  // namespace gridjudge::new_game
