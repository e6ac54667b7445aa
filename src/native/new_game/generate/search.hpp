#pragma once

#include "core/random.hpp"
#include "native/new_game/rules/case.hpp"

namespace gridjudge::new_game {

/// Searches by hill climbing for a game of the case's size and piece count that would end on
/// `turn`, from 1 to kLastTurn + 1. It gives up after solving `tries` games.
bool search_for_ending(Random& random, int turn, int tries, Case& game);

}  // namespace gridjudge::new_game
