#include "native/kit/profile_generator.hpp"
#include "native/new_game/fast/engine.hpp"
#include "native/new_game/generate/boards.hpp"
#include "native/new_game/generate/long_games.hpp"
#include "native/new_game/generate/search.hpp"
#include "native/new_game/parts.hpp"
#include "native/new_game/rules/text.hpp"

namespace gridjudge::new_game {
namespace {

constexpr int kSearchTries = 1'000'000;

/// The ranges that a generated case must keep to.
struct Sizes {
  Range board = kBoardSize;
  Range pieces = kPieceCount;
};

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

/// Fixes each size at a value that is drawn from its range.
Sizes draw_sizes(Random& random, const Sizes& sizes) {
  const int board = draw(random, sizes.board);
  const int pieces = draw(random, sizes.pieces);
  return {{board, board}, {pieces, pieces}};
}

// Each make_ function is one try at a case, and returns false if the draw led nowhere. The table
// in generator() says what each profile promises.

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

/// Searches for a game that would end on `turn`, from 1 to kLastTurn + 1. This is a whole bounded
/// search, so the profiles that use it need only one try.
bool make_ending_on(int turn, Random& random, const Sizes& sizes, Case& game) {
  take_largest(sizes, game);
  if (kTabledTurns.contains(turn) && game.size == kBoardSize.max &&
      game.piece_count == kPieceCount.max) {
    game = draw_long_game(random, turn);
    return true;
  }
  return search_for_ending(random, turn, kSearchTries, game);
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

Sizes sizes_for(const Recipe& recipe) {
  if (recipe.answer && *recipe.answer != kNever && !Range{1, kLastTurn}.contains(*recipe.answer)) {
    throw UsageError("no game has the answer {}: answers are {} or from 1 to {}", *recipe.answer,
                     kNever, kLastTurn);
  }
  const std::vector<Range> ranges = size_ranges(recipe, parts().sizes);
  return {ranges[0], ranges[1]};
}

bool steer(int answer, bool any_size, Random& random, const Sizes& sizes, Case& game) {
  if (answer == kNever) {
    const Sizes chosen = any_size ? draw_sizes(random, sizes) : sizes;
    return succeeds_within(kUsualTries, [&] { return make_never_ends(random, chosen, game); });
  }
  // Small sizes rarely allow a late answer, so search them briefly and fall back on the largest.
  for (int tried = 0; any_size && tried < 10; ++tried) {
    game.size = draw(random, sizes.board);
    game.piece_count = draw(random, sizes.pieces);
    if (search_for_ending(random, answer, kUsualTries / 10, game)) return true;
  }
  return make_ending_on(answer, random, sizes, game);
}

}  // namespace

const Generator& generator() {
  static const ProfileGenerator<Case, Sizes> instance(
      {.sizes_for = sizes_for,
       .steer = steer,
       .makers = {
           {{"default", "a varied mix of colours, on which most games end"}, make_default},
           {{"uniform", "every colour, cell and direction equally likely"}, make_uniform},
           {{"any", "all legal sizes"}, make_any},
           {{"first-turn", "ends on turn 1"}, make_first_turn, 1},
           {{"ends-late", "ends on a turn from 501 to 1,000"}, make_ends_late, 1},
           {{"past-limit", "would end on turn 1,001, so the answer is -1"}, make_past_limit, 1},
           {{"never-ends", "the answer is -1"}, make_never_ends},
           {{"red-heavy", "half of the cells or more are red, and the game ends"}, make_red_heavy},
           {{"blue-heavy", "half of the cells or more are blue, and the game ends"},
            make_blue_heavy,
            10 * kUsualTries},
           {{"crowded", "all ten pieces on a board of 4x4 or 5x5"}, make_crowded},
           {{"stuck-pieces", "a piece starts barred on both sides, and the game ends"},
            make_stuck_pieces},
           {{"frozen", "no piece can move"}, make_frozen},
           {{"starts-on-blue", "a piece starts on a blue cell, and the game ends"},
            make_starts_on_blue},
       }});
  return instance;
}

}  // namespace gridjudge::new_game
