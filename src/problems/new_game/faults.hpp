#pragma once

#include <algorithm>

#include "problems/fault_model.hpp"
#include "problems/new_game/reference.hpp"

namespace gridjudge::new_game::faults {

using Model = FaultModel<Case>;

std::span<const Model> of_stacks();   ///< Who acts, what is carried and how it lands.
std::span<const Model> of_bounces();  ///< Blue cells and the edge.
std::span<const Model> of_ending();   ///< The fourth piece, the turn limit and wrong shortcuts.
std::span<const Model> of_input();    ///< Reading the case, and room for it.

inline int last_turn_of(const Trial<Case>& trial) { return std::min(kLastTurn, trial.horizon); }

/// Solves with a subclass of Reference.
template <class Variation>
int play_as(const Trial<Case>& trial) {
  return Variation(trial.game).play(last_turn_of(trial));
}

}  // namespace gridjudge::new_game::faults
