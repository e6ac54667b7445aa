#pragma once

#include "problems/snake/case.hpp"

namespace gridjudge::snake {

/// The answer to a valid case, found by playing the game as the statement tells it.
int solve_with_reference(const Case& game);

}  // namespace gridjudge::snake
