#pragma once

#include "native/kit/fault_model.hpp"
#include "native/new_game/rules/reference.hpp"
#include "native/registry.hpp"

namespace gridjudge::new_game {

const NativeParts& parts();

const Generator& generator();
const Shrinker& shrinker();
/// Tells what `play` does with the case. It describes the steps that it is shown and applies no
/// rule itself, so it can also tell a game that a fault plays wrongly.
Story narrate(const Case& setup, const Playing<Reference>& play);

}  // namespace gridjudge::new_game
