#include "native/new_game/generate/search.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <optional>

#include "native/new_game/fast/engine.hpp"
#include "native/new_game/generate/boards.hpp"
#include "native/new_game/generate/opening.hpp"
#include "native/new_game/generate/time_shift.hpp"

namespace gridjudge::new_game {
namespace {

/// Long games need long tracks, and so few blue cells.
constexpr ColourMix kOpenBoard{.red = 6, .blue = 1};

constexpr int kPatience = 2000;  ///< Tries without gain before a climb starts afresh.
constexpr int kFar = std::numeric_limits<int>::max();

void start_climb(Random& random, int turn, Case& game) {
  paint(random, kOpenBoard, game);
  // Pieces that are to meet soon must start close together.
  scatter(random, random_square(random, std::min(game.size, turn + 3), game), game);
}

/// Changes one colour or one piece. Returns false if that is sure to leave `opening` as it is.
bool mutate(Random& random, const std::optional<Opening>& opening, Case& game) {
  const std::uint8_t row = random.below(game.size);
  const std::uint8_t column = random.below(game.size);
  const int kind = random.below(20);
  if (kind < 17) {
    Colour& colour = game.colours[row][column];
    const Colour before = colour;
    colour = kind == 0 ? Colour::blue : colour == Colour::white ? Colour::red : Colour::white;
    return !opening || opening->depends_on(row, column, before, colour);
  }
  const Piece moved{row, column, random_direction(random)};
  const int there = piece_at(game, moved, game.piece_count);
  game.pieces[there >= 0 ? there : random.below(game.piece_count)] = moved;
  return true;
}

}  // namespace

bool search_for_ending(Random& random, int turn, int tries, Case& game) {
  int miss = kFar;
  // This is set while `game` ends later than wanted, but soon enough for an Opening to cover it.
  std::optional<Opening> too_long;
  Case candidate = game;
  for (int tries_without_gain = kPatience; tries > 0 && miss > 0; --tries) {
    if (++tries_without_gain > kPatience) {
      start_climb(random, turn, candidate);
      miss = kFar;
    } else if (!mutate(random, too_long, candidate)) {
      game.colours = candidate.colours;
      continue;
    }
    std::optional<Opening> opening;
    if (miss <= Opening::kMostTurns - turn) opening.emplace(candidate, turn + miss);
    const int answer = opening ? opening->last_turn() : solve_with_engine(candidate);
    if (answer == kNever || std::abs(answer - turn) > miss) {
      candidate = game;
      continue;
    }
    const int added = lengthen(candidate, turn - answer);
    too_long = answer > turn && added == 0 ? opening : std::nullopt;
    if (std::abs(answer + added - turn) < miss) tries_without_gain = 0;
    miss = std::abs(answer + added - turn);
    game = candidate;
  }
  return miss == 0;
}

}  // namespace gridjudge::new_game
