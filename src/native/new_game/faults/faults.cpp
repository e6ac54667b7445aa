#include "native/new_game/faults/faults.hpp"

#include <bit>

namespace gridjudge::new_game::faults {
namespace {

struct PieceState {
  Reference::Place place;
  Direction direction;
  std::ptrdiff_t level;  ///< In its stack.

  bool operator==(const PieceState&) const = default;
};

PieceState state_of(const Reference& game, int piece) {
  const Reference::Stack& stack = game.stack_at(game.place_of(piece));
  return {game.place_of(piece), game.direction_of(piece),
          std::ranges::find(stack, piece) - stack.begin()};
}

}  // namespace

// Brent's method: compare with the board as it stood after the latest power of two.
int play_until_cycle(Reference& game, int last_turn, const Reference::Observer& observer) {
  if (observer) return game.play(last_turn, observer);
  const int count = game.setup().piece_count;
  std::array<PieceState, kPieceCount.max> saved{};
  for (int turn = 1; turn <= last_turn; ++turn) {
    if (game.play_turn(turn)) return turn;
    int same = 0;
    while (same < count && state_of(game, same) == saved[same]) ++same;
    if (same == count) break;
    if (!std::has_single_bit(static_cast<unsigned>(turn))) continue;
    for (int piece = 0; piece < count; ++piece) saved[piece] = state_of(game, piece);
  }
  return kNever;
}

}  // namespace gridjudge::new_game::faults
