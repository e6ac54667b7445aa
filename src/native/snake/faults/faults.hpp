#pragma once

#include "native/kit/fault_model.hpp"
#include "native/snake/rules/reference.hpp"

namespace gridjudge::snake::faults {

using Model = FaultModel<Reference>;

std::span<const Model> of_body();    ///< The body, the tail and apples.
std::span<const Model> of_turns();   ///< When and which way the snake turns.
std::span<const Model> of_ending();  ///< Walls, the clock and wrong shortcuts.
std::span<const Model> of_input();   ///< Reading the case, and room for it.

/// Solves with a subclass of Reference. The turns run out, so a wall ends even a faulty game.
template <class Variation>
int play_as(const Trial<Reference>& trial) {
  Variation game;
  game.set_up(trial.game);
  return game.play(trial.observer);
}

/// Solves the case as `kMisread` leaves it.
template <void (*kMisread)(Case&)>
int misread(const Trial<Reference>& trial) {
  Case game = trial.game;
  kMisread(game);
  return Reference(game).play(trial.observer);
}

inline std::span<Cell> apples_of(Case& game) {
  return std::span(game.apples).first(game.apple_count);
}

inline std::span<Turn> turns_of(Case& game) { return std::span(game.turns).first(game.turn_count); }

}  // namespace gridjudge::snake::faults
