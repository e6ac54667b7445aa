#pragma once

#include "native/kit/fault_model.hpp"
#include "native/registry.hpp"
#include "native/snake/rules/reference.hpp"

namespace gridjudge::snake {

const NativeParts& parts();

const Generator& generator();
const Shrinker& shrinker();
/// A case on a board of at most 4 by 4, made by one of the profiles, for the shrinker.
Case draw_small_game(Random& random);
/// Tells what `play` does with the case. It describes the steps that it is shown and applies no
/// rule itself, so it can also tell a game that a fault plays wrongly.
Story narrate(const Case& setup, const Playing<Reference>& play);

}  // namespace gridjudge::snake
