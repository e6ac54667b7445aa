#pragma once

#include <vector>

#include "native/snake/rules/case.hpp"

namespace gridjudge::snake {

/// Smaller cases in which the snake does much the same. Deleting one turn sends it somewhere else
/// altogether, so these edit the route itself: they crop empty rows and columns, cut out pairs of
/// runs, move the meals to the start, and trade turns for longer runs. Some may be invalid.
std::vector<Case> reshaped(const Case& game);

}  // namespace gridjudge::snake
