#pragma once

#include "native/new_game/rules/case.hpp"

namespace gridjudge::new_game {

inline constexpr int kSymmetries = 8;

/// The same game, turned or mirrored in one of the square's symmetries. Number 0 changes nothing.
Case transformed(const Case& game, int symmetry);

}  // namespace gridjudge::new_game
