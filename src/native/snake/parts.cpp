#include "native/snake/parts.hpp"

#include "native/kit/case_solver.hpp"
#include "native/kit/table_analyst.hpp"
#include "native/snake/coverage/study.hpp"
#include "native/snake/fast/engine.hpp"
#include "native/snake/faults/faults.hpp"
#include "native/snake/rules/text.hpp"

namespace gridjudge::snake {

using Solver = CaseSolver<Case, 1, starts_case>;

Case parse(std::string_view text) { return Solver::parse(text); }

const NativeParts& parts() {
  static const Solver solver;
  static const TableAnalyst<Reference, coverage::Study> analyst({
      .parse = parse,
      .play_rightly = faults::play_as<Reference>,
      .narrate = narrate,
      .faults = {faults::of_body(), faults::of_turns(), faults::of_ending(), faults::of_input()},
      .add_points = {coverage::add_event_points, coverage::add_game_points},
      .direct = coverage::directed_case,
      .boundary_answers = {2, kBoardSize.max, kTurnSecond.max - 1, kTurnSecond.max},
  });
  static const NativeParts instance{
      .name = "snake",
      .sizes = {{"N", "board size", kBoardSize},
                {"K", "number of apples", kAppleCount},
                {"L", "number of turns", kTurnCount}},
      .parts = {&solver, &generator(), &analyst, &shrinker(), &analyst}};
  return instance;
}

}  // namespace gridjudge::snake
