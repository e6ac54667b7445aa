#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "native/generated_cases.hpp"
#include "native/snake/parts.hpp"
#include "native/snake/rules/reference.hpp"
#include "native/snake/rules/text.hpp"
#include "package/open/open_problem.hpp"

namespace gridjudge::snake {
namespace {

/// What the reference solver saw of a generated game.
struct SeenSnake {
  Case game;
  Reference::Step last;
  int length = 1;
  int turns_made = 0;
  int near_misses = 0;
  int revisits = 0;
  bool hit_tail = false;

  bool hit_body() const { return last.event == Reference::Event::hits_body; }
};

SeenSnake watch_snake(const std::string& text) {
  SeenSnake seen{parse(text)};
  std::vector<bool> visited(kBoardSize.max * kBoardSize.max);
  Reference::Place tail{0, 0};
  Reference::Place vacated{-1, -1};
  Reference(seen.game).play([&](const Reference::Step& step, const Reference& state) {
    seen.last = step;
    seen.length = static_cast<int>(state.body().size());
    seen.turns_made += step.turn.has_value();
    seen.hit_tail = step.to == tail;
    if (step.ended_game()) return;
    seen.near_misses += step.to == vacated;
    seen.revisits += visited[step.to.row * kBoardSize.max + step.to.column];
    visited[step.to.row * kBoardSize.max + step.to.column] = true;
    vacated = step.event == Reference::Event::moves ? tail : Reference::Place{-1, -1};
    tail = state.body().back();
  });
  return seen;
}

std::vector<SeenSnake> snakes_of(const Recipe& recipe, std::size_t count) {
  std::vector<SeenSnake> snakes;
  for (const std::string& text : testing::generated(native_problem("snake"), recipe, count)) {
    snakes.push_back(watch_snake(text));
  }
  return snakes;
}

/// Checks the claim at the largest sizes and on a small board.
template <class Claim>
void expect_of_every_snake(const std::string& profile, Claim claim) {
  EXPECT_TRUE(std::ranges::all_of(snakes_of({profile}, 30), claim)) << profile;
  const Recipe small{profile, {}, {{"N", 5}, {"K", 8}, {"L", 12}}};
  EXPECT_TRUE(std::ranges::all_of(snakes_of(small, 100), claim)) << profile << ", small";
}

bool has_largest_sizes(const SeenSnake& seen) {
  return seen.game.size == 100 && seen.game.apple_count == 100 && seen.game.turn_count == 100;
}

TEST(SnakeProfiles, DefaultRoutesSurviveAndEndInBothWays) {
  const std::vector<SeenSnake> snakes = snakes_of({}, 200);
  for (const SeenSnake& seen : snakes) {
    EXPECT_TRUE(has_largest_sizes(seen));
    EXPECT_GT(seen.turns_made, 45);
    EXPECT_GT(seen.last.second, 1000);
  }
  EXPECT_NEAR(std::ranges::count_if(snakes, &SeenSnake::hit_body), 100, 30);
}

TEST(SnakeProfiles, EveryProfileThatIsNotAboutSizeHasTheLargest) {
  for (const Profile& profile : generator().profiles()) {
    if (profile.name == "any" || profile.name == "smallest-board") continue;
    EXPECT_TRUE(std::ranges::all_of(snakes_of({std::string(profile.name)}, 20), has_largest_sizes))
        << profile.name;
  }
}

TEST(SnakeProfiles, AnyReachesEverySize) {
  std::set<int> boards, apples, turns;
  for (const std::string& text : testing::generated(native_problem("snake"), {"any"}, 3000)) {
    const Case game = parse(text);
    boards.insert(game.size);
    apples.insert(game.apple_count);
    turns.insert(game.turn_count);
  }
  EXPECT_EQ(boards.size(), 99);
  EXPECT_EQ(apples.size(), 101);
  EXPECT_EQ(turns.size(), 100);
}

TEST(SnakeProfiles, GamesEndAsTheirProfileSays) {
  expect_of_every_snake("dies-on-body",
                        [](auto& seen) { return seen.hit_body() && !seen.hit_tail; });
  expect_of_every_snake("dies-on-tail",
                        [](auto& seen) { return seen.hit_body() && seen.hit_tail; });
  expect_of_every_snake("dies-on-start", [](auto& seen) {
    return seen.hit_tail && seen.last.to == Reference::Place{0, 0};
  });
  expect_of_every_snake("longest-game", [](auto& seen) {
    return seen.last.second == (seen.game.size == 100 ? 10'000 : 13 * 4 + 1);
  });
}

TEST(SnakeProfiles, RoutesAreAsTheirProfileSays) {
  expect_of_every_snake("longest-body",
                        [](auto& seen) { return seen.length == seen.game.apple_count + 1; });
  expect_of_every_snake("misses-tail", [](auto& seen) { return seen.near_misses > 0; });
  expect_of_every_snake("revisits", [](auto& seen) { return seen.revisits >= 3; });
  expect_of_every_snake("turns-every-second", [](auto& seen) {
    const int turns = seen.game.turn_count;
    return seen.turns_made == turns && seen.game.turns[turns - 1].second == turns;
  });
  expect_of_every_snake("unused-turns", [](auto& seen) {
    const int turns = seen.game.turn_count;
    return 2 * seen.turns_made <= turns && seen.game.turns[turns - 1].second == 10'000;
  });
  for (const SeenSnake& seen : snakes_of({"smallest-board"}, 100)) EXPECT_LE(seen.game.size, 3);
}

TEST(SnakeSteering, ReachesTheAnswersAtBothEndsAndBetween) {
  for (int answer = 2; answer <= 10'000; answer += answer < 300 || answer > 9800 ? 1 : 37) {
    const Case game = parse(testing::generated(native_problem("snake"), {.answer = answer}, 1)[0]);
    ASSERT_EQ(solve_with_reference(game), answer);
    ASSERT_TRUE(has_largest_sizes({game}));
  }
}

TEST(SnakeSteering, ReachesEveryAnswerOfASmallBoard) {
  for (int answer = 2; answer <= 11 * 2 + 1; ++answer) {
    for (const SeenSnake& seen : snakes_of({"any", answer, {{"N", 3}, {"L", 10}}}, 10)) {
      EXPECT_EQ(seen.last.second, answer);
      EXPECT_EQ(seen.game.size, 3);
      EXPECT_EQ(seen.game.turn_count, 10);
    }
  }
}

}  // namespace
}  // namespace gridjudge::snake
