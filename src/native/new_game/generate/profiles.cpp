#include "native/new_game/generate/profiles.hpp"

#include "native/kit/profile_generator.hpp"
#include "native/new_game/fast/engine.hpp"
#include "native/new_game/generate/long_games.hpp"
#include "native/new_game/generate/search.hpp"

namespace gridjudge::new_game {
namespace {

constexpr int kSearchTries = 1'000'000;

void take_largest(const Sizes& sizes, Case& game) {
  game.size = sizes.board.max;
  game.piece_count = sizes.pieces.max;
}

bool comes_to_an_end(const Case& game) { return solve_with_engine(game) != kNever; }

bool is_at_least_half(Colour colour, const Case& game) {
  std::ptrdiff_t cells = 0;
  for (int row = 0; row < game.size; ++row) {
    cells += std::ranges::count(std::span(game.colours[row]).first(game.size), colour);
  }
  return 2 * cells >= game.size * game.size;
}

/// Scatters the pieces over a square of any size, since close pieces meet more often.
void gather(Random& random, Case& game) {
  const int side = random.between(kBoardSize.min, game.size);
  scatter(random, random_square(random, side, game), game);
}

void wall_in(Piece piece, Case& game) {
  for (const Piece side : {ahead(piece), ahead(reversed(piece))}) {
    if (is_on_board(game, side)) game.colours[side.row][side.column] = Colour::blue;
  }
}

}  // namespace

Sizes draw_sizes(Random& random, const Sizes& sizes) {
  const int board = draw(random, sizes.board);
  const int pieces = draw(random, sizes.pieces);
  return {{board, board}, {pieces, pieces}};
}

bool make_default(Random& random, const Sizes& sizes, Case& game) {
  take_largest(sizes, game);
  deal_lively(random, game);
  return true;
}

bool make_uniform(Random& random, const Sizes& sizes, Case& game) {
  take_largest(sizes, game);
  for (int row = 0; row < game.size; ++row) {
    for (int column = 0; column < game.size; ++column) {
      game.colours[row][column] = static_cast<Colour>(random.below(3));
    }
  }
  scatter(random, whole_board(game), game);
  return true;
}

bool make_any(Random& random, const Sizes& sizes, Case& game) {
  take_largest(draw_sizes(random, sizes), game);
  const int blue = random.between(0, random.percent(75) ? 6 : ColourMix::kWhole / 2);
  const int red = random.between(0, ColourMix::kWhole - blue);
  paint(random, {red, blue}, game);
  gather(random, game);
  return true;
}

bool make_never_ends(Random& random, const Sizes& sizes, Case& game) {
  return make_default(random, sizes, game) && !comes_to_an_end(game);
}

bool make_red_heavy(Random& random, const Sizes& sizes, Case& game) {
  take_largest(sizes, game);
  const int blue = random.between(0, 4);
  const int red = random.between(20, ColourMix::kWhole - blue);
  paint(random, {red, blue}, game);
  scatter(random, whole_board(game), game);
  return is_at_least_half(Colour::red, game) && comes_to_an_end(game);
}

bool make_blue_heavy(Random& random, const Sizes& sizes, Case& game) {
  take_largest(sizes, game);
  paint(random, {.red = random.between(2, 10), .blue = 17}, game);
  gather(random, game);
  return is_at_least_half(Colour::blue, game) && comes_to_an_end(game);
}

bool make_crowded(Random& random, const Sizes& sizes, Case& game) {
  const int board = draw(random, narrowed(sizes.board, {4, 5}));
  return make_default(random, {{board, board}, sizes.pieces}, game);
}

bool make_stuck_pieces(Random& random, const Sizes& sizes, Case& game) {
  make_default(random, sizes, game);
  for (int stuck = random.between(1, game.piece_count / 3); stuck > 0; --stuck) {
    wall_in(game.pieces[random.below(game.piece_count)], game);
  }
  return comes_to_an_end(game);
}

bool make_frozen(Random& random, const Sizes& sizes, Case& game) {
  make_default(random, sizes, game);
  for (int index = 0; index < game.piece_count; ++index) wall_in(game.pieces[index], game);
  return true;
}

bool make_starts_on_blue(Random& random, const Sizes& sizes, Case& game) {
  make_default(random, sizes, game);
  for (int count = random.between(1, game.piece_count / 2); count > 0; --count) {
    const Piece& piece = game.pieces[random.below(game.piece_count)];
    game.colours[piece.row][piece.column] = Colour::blue;
  }
  return comes_to_an_end(game);
}

bool make_first_turn(Random& random, const Sizes& sizes, Case& game) {
  return make_ending_on(1, random, sizes, game);
}

bool make_ends_late(Random& random, const Sizes& sizes, Case& game) {
  return make_ending_on(random.between(kLastTurn / 2 + 1, kLastTurn), random, sizes, game);
}

bool make_past_limit(Random& random, const Sizes& sizes, Case& game) {
  return make_ending_on(kLastTurn + 1, random, sizes, game);
}

bool make_ending_on(int turn, Random& random, const Sizes& sizes, Case& game) {
  take_largest(sizes, game);
  if (kTabledTurns.contains(turn) && game.size == kBoardSize.max &&
      game.piece_count == kPieceCount.max) {
    game = draw_long_game(random, turn);
    return true;
  }
  return search_for_ending(random, turn, kSearchTries, game);
}

}  // namespace gridjudge::new_game
