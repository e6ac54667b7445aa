#pragma once

#include <functional>
#include <limits>

#include "problem/analyst.hpp"

namespace gridjudge {

/// A faulty solver throws these where a real program would crash, or would run for ever.
struct Crash {};
struct Hang {};

/// A case for a faulty solver to play. `Game` is the problem's reference solver.
template <class Game>
struct Trial {
  const typename Game::Setup& game;
  /// An answer above this is known to be wrong, so a solver may give up there and return another
  /// wrong one.
  int horizon = std::numeric_limits<int>::max();
  typename Game::Observer observer;  ///< Optional. It is shown each step that the solver plays.
};

/// A fault with the solver that has it.
template <class Game>
struct FaultModel {
  std::string_view name;
  std::string_view description;
  int (*solve)(const Trial<Game>&);

  FaultyRun run(const Trial<Game>& trial) const {
    try {
      return {.answer = std::to_string(solve(trial))};
    } catch (const Crash&) {
      return {.ending = FaultyRun::Ending::crashes};
    } catch (const Hang&) {
      return {.ending = FaultyRun::Ending::never_ends};
    }
  }
};

/// Plays a game, rightly or with a fault, and shows each step to the observer.
template <class Game>
using Playing = std::function<void(const typename Game::Observer&)>;

}  // namespace gridjudge
