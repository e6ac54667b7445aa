#pragma once

#include "native/new_game/generate/boards.hpp"

namespace gridjudge::new_game {

// Each makes one try at a case, and returns false if the draw led nowhere. The table in
// generator.cpp says what each one promises.
bool make_default(Random& random, const Sizes& sizes, Case& game);
bool make_uniform(Random& random, const Sizes& sizes, Case& game);
bool make_any(Random& random, const Sizes& sizes, Case& game);
bool make_never_ends(Random& random, const Sizes& sizes, Case& game);
bool make_red_heavy(Random& random, const Sizes& sizes, Case& game);
bool make_blue_heavy(Random& random, const Sizes& sizes, Case& game);
bool make_crowded(Random& random, const Sizes& sizes, Case& game);
bool make_stuck_pieces(Random& random, const Sizes& sizes, Case& game);
bool make_frozen(Random& random, const Sizes& sizes, Case& game);
bool make_starts_on_blue(Random& random, const Sizes& sizes, Case& game);

// Each of these is a whole bounded search, so one try is enough.
bool make_first_turn(Random& random, const Sizes& sizes, Case& game);
bool make_ends_late(Random& random, const Sizes& sizes, Case& game);
bool make_past_limit(Random& random, const Sizes& sizes, Case& game);

/// Searches for a game that would end on `turn`, from 1 to kLastTurn + 1.
bool make_ending_on(int turn, Random& random, const Sizes& sizes, Case& game);

/// Each size fixed at a value drawn from its range.
Sizes draw_sizes(Random& random, const Sizes& sizes);

}  // namespace gridjudge::new_game
