#include "problem/analyst.hpp"

#include <set>

#include <gmock/gmock.h>

#include "core/text/characters.hpp"
#include "package/open/open_problem.hpp"
#include "problem/batch_solver.hpp"
#include "problem/case_supply.hpp"
#include "problem/problem.hpp"

namespace gridjudge {
namespace {

// Three apples fill the board, and the head hits the tail in second 4.
constexpr std::string_view kFullBoard = "2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n";
// With two apples it just misses the tail, and hits the top wall in second 5.
constexpr std::string_view kNearMiss = "2\n2\n1 2\n2 2\n3\n1 D\n2 D\n3 D\n";
// Piece 1 bounces off the edge, and the stack sweeps up the first row within turn 1.
constexpr std::string_view kSweep =
    "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 2\n1 2 1\n1 3 1\n1 4 1\n";
constexpr std::string_view kAllBlue =
    "4 4\n2 2 2 2\n2 2 2 2\n2 2 2 2\n2 2 2 2\n1 1 1\n2 2 1\n3 3 1\n4 4 1\n";

template <class Item>
std::size_t place_named(std::span<const Item> items, std::string_view name) {
  return std::ranges::find_if(items, [&](const Item& item) { return item.name == name; }) -
         items.begin();
}

bool reaches_point(std::string_view problem, std::string_view point, std::string_view text) {
  const Analyst& analyst = native_problem(problem).analyst();
  const Checklist found = analyst.examine(text, analyst.checklist(true));
  return found.points.at(place_named(analyst.points(), point));
}

TEST(Faults, EachChangesAnAnswerAndExamineAgrees) {
  for (const Problem& problem : native_problems()) {
    const Analyst& analyst = problem.analyst();
    Checklist asked = analyst.checklist(false);
    asked.faults.flip();
    std::vector<int> changes(analyst.faults().size());
    for (const NamedCase& test : problem.contents.own_cases()) {
      const std::vector<FaultyRun> runs = analyst.run_faults(test.input);
      const Checklist found = analyst.examine(test.input, asked);
      for (std::size_t fault = 0; fault < runs.size(); ++fault) {
        const bool changed = !runs[fault].gives(trim(test.answer));
        changes[fault] += changed ? 1 : 0;
        EXPECT_EQ(found.faults[fault], changed) << analyst.faults()[fault].name << ' ' << test.name;
      }
    }
    for (std::size_t fault = 0; fault < changes.size(); ++fault) {
      EXPECT_GE(changes[fault], 2) << problem.slug << ' ' << analyst.faults()[fault].name;
    }
  }
}

TEST(Coverage, AnEventCountsOnlyIfTheAnswerDependsOnIt) {
  // Both snakes eat in the first second, but a shorter second one hits the same wall.
  EXPECT_TRUE(reaches_point("snake", "eats-in-first-second", kFullBoard));
  EXPECT_FALSE(reaches_point("snake", "eats-in-first-second", kNearMiss));
  EXPECT_FALSE(reaches_point("snake", "eats-once-in-first-second", kFullBoard));
  EXPECT_TRUE(reaches_point("snake", "eats-once-in-first-second", kNearMiss));

  // Piece 1 bounces in both. Here it is alone in its row, and the game ends without it.
  constexpr std::string_view kIdleBounce =
      "4 5\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 2\n3 1 1\n3 2 1\n3 3 1\n3 4 1\n";
  EXPECT_TRUE(reaches_point("new-game", "off-edge-onto-white-first-step", kSweep));
  EXPECT_FALSE(reaches_point("new-game", "off-edge-onto-white-first-step", kIdleBounce));
}

TEST(Coverage, TellsEndingsAndStatesApart) {
  EXPECT_TRUE(reaches_point("snake", "hits-tail-on-start-cell", kFullBoard));
  EXPECT_FALSE(reaches_point("snake", "misses-tail-at-length-3", kFullBoard));
  EXPECT_TRUE(reaches_point("snake", "misses-tail-at-length-3", kNearMiss));
  EXPECT_TRUE(reaches_point("snake", "hits-wall-heading-up-no-turns-left", kNearMiss));
  // The turn's last step puts three on one. In kSweep, piece 4 would carry them on and end it too.
  constexpr std::string_view kLastStepEnds =
      "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n2 4 3\n1 1 1\n1 2 1\n1 3 1\n";
  EXPECT_TRUE(reaches_point("new-game", "ends-3-on-1-on-white", kLastStepEnds));
  EXPECT_FALSE(reaches_point("new-game", "ends-1-on-3-on-white", kLastStepEnds));
  EXPECT_FALSE(reaches_point("new-game", "ends-3-on-1-on-white", kSweep));
  EXPECT_TRUE(reaches_point("new-game", "all-blue", kAllBlue));
  EXPECT_FALSE(reaches_point("new-game", "nothing-left-to-move", kAllBlue));
}

TEST(Analysts, NameEverythingOnceAndDescribeItInASentence) {
  for (const Problem& problem : native_problems()) {
    std::set<std::string> names;
    const auto check = [&](std::string_view name, std::string_view description) {
      EXPECT_TRUE(names.emplace(name).second) << name;
      EXPECT_THAT(std::string(name), ::testing::MatchesRegex("[a-z0-9-]+"));
      EXPECT_THAT(std::string(description), ::testing::MatchesRegex("[A-Z].+[.]"));
    };
    EXPECT_GE(problem.analyst().faults().size(), 20);
    for (const Fault& fault : problem.analyst().faults()) check(fault.name, fault.description);
    for (const auto& point : problem.analyst().points()) check(point.name, point.description);
  }
}

TEST(Analysts, DirectedCasesAreValidAndBothSolversAgreeOnThem) {
  for (const Problem& problem : native_problems()) {
    for (std::uint64_t number = 0; number < 1000; ++number) {
      const std::string text = CaseSupply(problem, 7).directed(number);
      const SolvedText solved = problem.batch_solver().solve(text, {.strict = true});
      ASSERT_TRUE(solved.errors.empty()) << text;
      ASSERT_EQ(std::to_string(solved.cases.at(0).answer),
                problem.rules.answer(text, Method::reference))
          << text;
    }
  }
}

}  // namespace
}  // namespace gridjudge
