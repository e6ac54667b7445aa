#pragma once

#include <algorithm>

#include "native/kit/fault_model.hpp"
#include "native/new_game/rules/reference.hpp"

namespace gridjudge::new_game::faults {

using Model = FaultModel<Reference>;

std::span<const Model> of_stacks();   ///< Who acts, what is carried and how it lands.
std::span<const Model> of_bounces();  ///< Blue cells and the edge.
std::span<const Model> of_ending();   ///< The fourth piece, the turn limit and wrong shortcuts.
std::span<const Model> of_input();    ///< Reading the case, and room for it.

inline int last_turn_of(const Trial<Reference>& trial) {
  return std::min(kLastTurn, trial.horizon);
}

/// The same as game.play(), but it stops as soon as the pieces are seen to go round in a cycle.
/// This saves time: most faults keep a game from ending, and most such games soon cycle. An
/// observer is shown the whole game.
int play_until_cycle(Reference& game, int last_turn, const Reference::Observer& observer);

/// Solves with a subclass of Reference that keeps no state of its own from turn to turn.
template <class Variation>
int play_as(const Trial<Reference>& trial) {
  Variation game;
  game.set_up(trial.game);
  return play_until_cycle(game, last_turn_of(trial), trial.observer);
}

/// Solves with a subclass that has state of its own. A repeated board then proves no cycle, so
/// every turn is played.
template <class Variation>
int play_every_turn_as(const Trial<Reference>& trial) {
  Variation game;
  game.set_up(trial.game);
  return game.play(last_turn_of(trial), trial.observer);
}

}  // namespace gridjudge::new_game::faults
