#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "native/generated_cases.hpp"
#include "native/new_game/generate/long_games.hpp"
#include "native/new_game/parts.hpp"
#include "native/new_game/rules/reference.hpp"
#include "native/new_game/rules/text.hpp"
#include "package/open/open_problem.hpp"

namespace gridjudge::new_game {
namespace {

/// What the reference solver saw of a generated game, played on well past the limit.
struct SeenGame {
  Case game;
  int end = kNever;
  int moves = 0;
  int stuck_in_first_turn = 0;

  int answer() const { return end > kLastTurn ? kNever : end; }
  bool is_half(Colour colour) const {
    std::ptrdiff_t cells = 0;
    for (int row = 0; row < game.size; ++row) {
      cells += std::count(game.colours[row].begin(), game.colours[row].begin() + game.size, colour);
    }
    return 2 * cells >= game.size * game.size;
  }
};

std::vector<SeenGame> games_of(const Recipe& recipe, std::size_t count = 30) {
  std::vector<SeenGame> games;
  for (const std::string& text : testing::generated(native_problem("new-game"), recipe, count)) {
    SeenGame& seen = games.emplace_back(SeenGame{parse(text)});
    seen.end = Reference(seen.game).play(kLastTurn + 10, [&](const auto& step, const auto&) {
      seen.moves += step.moved > 0;
      seen.stuck_in_first_turn += step.turn == 1 && step.acted && step.moved == 0;
    });
  }
  return games;
}

template <class Claim>
void expect_of_every_game(const Recipe& recipe, Claim claim) {
  EXPECT_TRUE(std::ranges::all_of(games_of(recipe), claim)) << recipe.profile;
}

TEST(NewGameProfiles, DefaultGamesMostlyEndAndUniformOnesMostlyDoNot) {
  const auto endings = [](const std::string& profile) {
    return std::ranges::count_if(games_of({profile}, 200), [](const SeenGame& seen) {
      EXPECT_EQ(seen.game.size, 12);
      EXPECT_EQ(seen.game.piece_count, 10);
      return seen.answer() != kNever;
    });
  };
  EXPECT_GT(endings("default"), 150);
  EXPECT_LT(endings("uniform"), 60);
}

TEST(NewGameProfiles, AnyReachesEveryPairOfSizes) {
  std::set<std::pair<int, int>> sizes;
  for (const std::string& text : testing::generated(native_problem("new-game"), {"any"}, 1000)) {
    const Case game = parse(text);
    sizes.emplace(game.size, game.piece_count);
  }
  EXPECT_EQ(sizes.size(), 9 * 7);
}

TEST(NewGameProfiles, GamesEndWhenTheirProfileSays) {
  expect_of_every_game({"first-turn"}, [](auto& seen) { return seen.end == 1; });
  expect_of_every_game({"ends-late"}, [](auto& seen) { return seen.answer() > 500; });
  expect_of_every_game({"past-limit"}, [](auto& seen) { return seen.end == 1001; });
  expect_of_every_game({"never-ends"}, [](auto& seen) { return seen.answer() == kNever; });
}

TEST(NewGameProfiles, BoardsAreAsTheirProfileSays) {
  expect_of_every_game({"red-heavy"},
                       [](auto& seen) { return seen.is_half(Colour::red) && seen.answer() > 0; });
  expect_of_every_game({"blue-heavy"},
                       [](auto& seen) { return seen.is_half(Colour::blue) && seen.answer() > 0; });
  expect_of_every_game(
      {"crowded"}, [](auto& seen) { return seen.game.size <= 5 && seen.game.piece_count == 10; });
  expect_of_every_game({"stuck-pieces"}, [](auto& seen) {
    return seen.stuck_in_first_turn > 0 && seen.answer() > 0;
  });
  expect_of_every_game({"frozen"}, [](auto& seen) { return seen.moves == 0; });
  expect_of_every_game({"starts-on-blue"}, [](const SeenGame& seen) {
    return seen.answer() > 0 && std::ranges::any_of(seen.game.pieces, [&](Piece piece) {
             return seen.game.colours[piece.row][piece.column] == Colour::blue;
           });
  });
}

TEST(NewGameSteering, ReachesEveryTabledAnswerAndASampleOfTheSearchedOnes) {
  for (int answer = kNever; answer <= kLastTurn; ++answer) {
    if (answer == 0 || (answer > 50 && !kTabledTurns.contains(answer) && answer % 25 != 0))
      continue;
    const std::string text =
        testing::generated(native_problem("new-game"), {.answer = answer}, 1)[0];
    ASSERT_EQ(solve_with_reference(parse(text)), answer);
  }
}

TEST(NewGameSteering, KeepsToFixedSizesAndToTheProfile) {
  expect_of_every_game({.answer = 20, .sizes = {{"N", 4}, {"K", 5}}}, [](auto& seen) {
    return seen.end == 20 && seen.game.size == 4 && seen.game.piece_count == 5;
  });
  expect_of_every_game({"any", 30}, [](auto& seen) { return seen.end == 30; });
  expect_of_every_game({"red-heavy", 7},
                       [](auto& seen) { return seen.end == 7 && seen.is_half(Colour::red); });
}

}  // namespace
}  // namespace gridjudge::new_game
