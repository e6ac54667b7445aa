#include "native/new_game/generate/opening.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "native/new_game/parts.hpp"
#include "native/new_game/rules/reference.hpp"
#include "native/new_game/rules/text.hpp"
#include "package/open/open_problem.hpp"
#include "problem/case_supply.hpp"

namespace gridjudge::new_game {
namespace {

TEST(Opening, EndsAsTheReferenceDoesWhateverTheColoursThatItDoesNotDependOn) {
  const CaseSupply supply(native_problem("new-game"), 5);
  Random random(5);
  int repainted = 0;
  for (int number = 0; number < 2000; ++number) {
    Case game = parse(supply.mixed(number));
    const int turns = random.between(1, Opening::kMostTurns);
    const Opening opening(game, turns);
    for (int tried = 0; tried < 30; ++tried) {
      const int row = random.below(game.size);
      const int column = random.below(game.size);
      const auto colour = static_cast<Colour>(random.below(3));
      if (opening.depends_on(row, column, game.colours[row][column], colour)) continue;
      game.colours[row][column] = colour;
      ++repainted;
    }
    ASSERT_EQ(opening.last_turn(), Reference(game).play(turns)) << number;
  }
  EXPECT_GT(repainted, 20'000);
}

}  // namespace
}  // namespace gridjudge::new_game
