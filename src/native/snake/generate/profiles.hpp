#pragma once

#include "core/random.hpp"
#include "native/snake/rules/case.hpp"

namespace gridjudge::snake {

/// The ranges that a generated case must keep to. The board always has room for the fewest apples.
struct Sizes {
  Range board = kBoardSize;
  Range apples = kAppleCount;
  Range turns = kTurnCount;
};

/// The latest second in which a game can end: every run crosses the whole board.
constexpr int latest_end(int board_size, int turns) { return (turns + 1) * (board_size - 1) + 1; }

// Each makes one try at a case, and returns false if the draw led nowhere. The table in
// generator.cpp says what each one promises.
bool make_default(Random& random, const Sizes& sizes, Case& game);
bool make_uniform(Random& random, const Sizes& sizes, Case& game);
bool make_any(Random& random, const Sizes& sizes, Case& game);
bool make_smallest_board(Random& random, const Sizes& sizes, Case& game);
bool make_longest_game(Random& random, const Sizes& sizes, Case& game);
bool make_longest_body(Random& random, const Sizes& sizes, Case& game);
bool make_dies_on_body(Random& random, const Sizes& sizes, Case& game);
bool make_dies_on_tail(Random& random, const Sizes& sizes, Case& game);
bool make_dies_on_start(Random& random, const Sizes& sizes, Case& game);
bool make_misses_tail(Random& random, const Sizes& sizes, Case& game);
bool make_revisits(Random& random, const Sizes& sizes, Case& game);
bool make_turns_every_second(Random& random, const Sizes& sizes, Case& game);
bool make_unused_turns(Random& random, const Sizes& sizes, Case& game);
bool make_with_answer(int answer, Random& random, const Sizes& sizes, Case& game);

/// Each size fixed at a value drawn from its range.
Sizes draw_sizes(Random& random, const Sizes& sizes);

}  // namespace gridjudge::snake
