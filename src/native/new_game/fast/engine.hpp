#pragma once

#include "native/new_game/rules/case.hpp"

namespace gridjudge::new_game {

/// The answer to a valid case, from the tuned engine.
int solve_with_engine(const Case& game);

}  // namespace gridjudge::new_game
