#include "native/new_game/rules/reference.hpp"

#include <gmock/gmock.h>

#include "native/new_game/rules/text.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::ElementsAre;

TEST(NewGameReference, ReversesOnlyTheArrivingStackOnRed) {
  // Piece 1 lands on piece 2, which carries it onto piece 3 on red. Pieces 3 and 4 are stuck.
  new_game::Reference game(
      new_game::parse("4 4\n0 0 1 0\n0 0 2 2\n0 0 0 0\n0 0 0 0\n"
                      "1 1 1\n1 2 1\n1 3 4\n1 4 4\n"));
  EXPECT_FALSE(game.play_turn(1));
  EXPECT_THAT(game.stack_at({0, 2}), ElementsAre(2, 0, 1));
  EXPECT_EQ(game.direction_of(2), new_game::Direction::up);
  EXPECT_EQ(game.direction_of(0), new_game::Direction::right);
}

TEST(NewGameReference, ShowsEveryStepToAnObserver) {
  // The stack grows as it goes along the first row, and the third step ends the game.
  new_game::Reference game(
      new_game::parse("4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n"
                      "1 1 2\n1 2 1\n1 3 1\n1 4 1\n"));
  std::vector<std::tuple<int, bool, int, bool>> steps;
  const int answer = game.play(new_game::kLastTurn, [&](const auto& step, const auto&) {
    steps.emplace_back(step.piece, step.bounced, step.moved, step.ended_game);
  });
  EXPECT_EQ(answer, 1);
  EXPECT_THAT(steps, ElementsAre(std::tuple(0, true, 1, false), std::tuple(1, false, 2, false),
                                 std::tuple(2, false, 3, true)));
}

}  // namespace
}  // namespace gridjudge::testing
