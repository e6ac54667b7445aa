#pragma once

#include "problems/new_game/case.hpp"

namespace gridjudge::new_game {

/// The answer to a valid case, found by playing the game as the statement tells it.
int solve_with_reference(const Case& game);

}  // namespace gridjudge::new_game
