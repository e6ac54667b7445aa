#include <algorithm>
#include <span>

#include "native/kit/case_shrinker.hpp"
#include "native/new_game/fast/engine.hpp"
#include "native/new_game/generate/boards.hpp"
#include "native/new_game/generate/time_shift.hpp"
#include "native/new_game/parts.hpp"
#include "native/new_game/rules/text.hpp"

namespace gridjudge::new_game {
namespace {

/// Takes out one row and one column. Pieces on them move to the next, or the last.
Case without_lines(const Case& game, int row, int column) {
  Case smaller = game;
  const int size = --smaller.size;
  for (int to_row = 0; to_row < size; ++to_row) {
    for (int to_column = 0; to_column < size; ++to_column) {
      smaller.colours[to_row][to_column] =
          game.colours[to_row + (to_row >= row)][to_column + (to_column >= column)];
    }
  }
  for (Piece& piece : std::span(smaller.pieces).first(game.piece_count)) {
    piece.row = std::min(size - 1, piece.row - (piece.row > row));
    piece.column = std::min(size - 1, piece.column - (piece.column > column));
  }
  return smaller;
}

Case painted(Case game, Area area, Colour colour) {
  for (int row = area.top; row < area.top + area.height; ++row) {
    std::fill_n(&game.colours[row][area.left], area.width, colour);
  }
  return game;
}

void propose_fewer_tokens(const Case& game, std::vector<Case>& cases) {
  for (int line = 0; game.size > kBoardSize.min && line < game.size * game.size; ++line) {
    cases.push_back(without_lines(game, line / game.size, line % game.size));
  }
  for (int index = 0; game.piece_count > kPieceCount.min && index < game.piece_count; ++index) {
    cases.push_back(without_piece(game, index));
  }
}

void propose_plainer_colours(const Case& game, std::vector<Case>& cases) {
  cases.push_back(painted(game, whole_board(game), Colour::white));
  for (int row = 0; row < game.size; ++row) {
    cases.push_back(painted(game, {row, 0, 1, game.size}, Colour::white));
  }
  for (int row = 0; row < game.size; ++row) {
    for (int column = 0; column < game.size; ++column) {
      for (const Colour colour : {Colour::white, Colour::red}) {
        if (colour >= game.colours[row][column]) break;
        cases.push_back(painted(game, {row, column, 1, 1}, colour));
      }
    }
  }
}

void propose_smaller_pieces(const Case& game, std::vector<Case>& cases) {
  for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
    cases.push_back(transformed(game, symmetry));
  }
  if (Case later = game; start_later(later)) cases.push_back(later);
  for (int index = 0; index < game.piece_count; ++index) {
    const Piece piece = game.pieces[index];
    const auto changed = [&]() -> Piece& { return cases.emplace_back(game).pieces[index]; };
    if (piece.row > 0) --changed().row;
    if (piece.column > 0) --changed().column;
    for (int lower = 1; lower < static_cast<int>(piece.direction); ++lower) {
      changed().direction = static_cast<Direction>(lower);
    }
  }
}

std::vector<Case> simplify_game(const Case& game) {
  std::vector<Case> cases;
  propose_fewer_tokens(game, cases);
  propose_plainer_colours(game, cases);
  propose_smaller_pieces(game, cases);
  return cases;
}

void vary_game(Random& random, Case& game) {
  const std::uint8_t row = random.below(game.size);
  const std::uint8_t column = random.below(game.size);
  Piece& piece = game.pieces[random.below(game.piece_count)];
  const int kind = random.below(5);
  if (kind == 0) game.colours[row][column] = static_cast<Colour>(random.below(3));
  if (kind == 1) piece.direction = random_direction(random);
  if (kind == 2) piece = {row, column, random_direction(random)};
  if (kind == 3) std::swap(piece, game.pieces[random.below(game.piece_count)]);
  if (kind == 4) start_earlier(game);
}

Case draw_small_game(Random& random) {
  Case game{.size = kBoardSize.min};
  game.piece_count = kPieceCount.min + (random.percent(50) ? 0 : random.between(1, 4));
  // A game that never ends hides most mistakes, so few of those are let through.
  do {
    deal_lively(random, game);
  } while (solve_with_engine(game) == kNever && random.percent(90));
  return game;
}

}  // namespace

const Shrinker& shrinker() {
  static const CaseShrinker<Case> instance({parse, simplify_game, vary_game, draw_small_game});
  return instance;
}

}  // namespace gridjudge::new_game
