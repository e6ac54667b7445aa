#pragma once

#include "native/snake/rules/case.hpp"

namespace gridjudge::snake {

/// The answer to a valid case, from the tuned engine.
int solve_with_engine(const Case& game);

}  // namespace gridjudge::snake
