#pragma once

#include "native/registry.hpp"

namespace gridjudge::new_game {

const NativeParts& parts();

const Generator& generator();
const Shrinker& shrinker();

}  // namespace gridjudge::new_game
