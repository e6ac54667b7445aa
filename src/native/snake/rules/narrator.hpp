#pragma once

#include "native/kit/fault_model.hpp"
#include "native/snake/rules/reference.hpp"

namespace gridjudge::snake {

const Narrator& narrator();

/// Tells what `play` does with the case. It goes by what it sees, so it can tell a faulty game.
Story narrate(const Case& setup, const Playing<Reference>& play);

}  // namespace gridjudge::snake
