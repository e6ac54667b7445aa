#pragma once

#include "problem/problem.hpp"

namespace gridjudge::new_game {

const Problem& problem();

const Generator& generator();
const Shrinker& shrinker();

}  // namespace gridjudge::new_game
