#include "native/new_game/parts.hpp"

#include "native/kit/case_solver.hpp"
#include "native/kit/table_analyst.hpp"
#include "native/new_game/coverage/study.hpp"
#include "native/new_game/fast/engine.hpp"
#include "native/new_game/faults/faults.hpp"
#include "native/new_game/rules/text.hpp"

namespace gridjudge::new_game {

using Solver = CaseSolver<Case, 2, starts_case>;

Case parse(std::string_view text) { return Solver::parse(text); }

const NativeParts& parts() {
  static const Solver solver;
  static const TableAnalyst<Reference, coverage::Study> analyst({
      .parse = parse,
      .play_rightly = faults::play_as<Reference>,
      .narrate = narrate,
      .faults = {faults::of_ending(), faults::of_bounces(), faults::of_stacks(),
                 faults::of_input()},
      .add_points = {coverage::add_event_points, coverage::add_game_points},
      .direct = coverage::directed_case,
      .boundary_answers = {1, 2, 400, kLastTurn - 1, kLastTurn},
  });
  static const NativeParts instance{
      .name = "new-game",
      .sizes = {{"N", "board size", kBoardSize}, {"K", "number of pieces", kPieceCount}},
      .parts = {&solver, &generator(), &analyst, &shrinker(), &analyst}};
  return instance;
}

}  // namespace gridjudge::new_game
