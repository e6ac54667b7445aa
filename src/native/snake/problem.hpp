#pragma once

#include "problem/problem.hpp"

namespace gridjudge::snake {

const Problem& problem();

const Generator& generator();
const Shrinker& shrinker();

}  // namespace gridjudge::snake
