#include "strength/suite.hpp"

#include <gmock/gmock.h>

#include "package/open/open_problem.hpp"
#include "problem/analyst.hpp"
#include "strength/selection.hpp"

namespace gridjudge {
namespace {

/// Candidates whose sizes fall, so that a suite lists them from the last to the first.
Selection selection_of(std::size_t count, std::vector<Goal> goals) {
  std::vector<Selection::Candidate> candidates(count);
  for (std::size_t at = 0; at < count; ++at) candidates[at].size = count - at;
  return {std::move(candidates), std::move(goals)};
}

Demand of_every_goal(int times) {
  return [times](std::size_t) { return times; };
}

std::string choices_of(const Selection& selection) {
  std::string text;
  for (const auto& [candidate, name] : selection.choices())
    text += fmt::format("{}:{} ", candidate, name);
  return text;
}

TEST(Selection, StartsWithTheRarestGoalAndPrefersWhatServesMost) {
  Selection selection =
      selection_of(5, {{"common", {0, 1, 3, 4}}, {"rare", {2, 1}}, {"other", {0, 2, 4}}});
  selection.fill({SuiteStage{{of_every_goal(1)}}});
  // Beside "rare", candidate 2 meets a rarer goal than 1 does. All are then equal for "common".
  EXPECT_EQ(choices_of(selection), "2:rare 0:common ");
}

TEST(Selection, NeverTakesACandidateTwice) {
  Selection selection = selection_of(1, {{"only", {0}}});
  selection.fill({SuiteStage{{of_every_goal(2)}}});
  EXPECT_EQ(choices_of(selection), "0:only ");
  EXPECT_EQ(selection.times_met(0), 1);
}

TEST(Selection, LetsDemandsTakeTurnsWithinTheRoomOfTheirStage) {
  Selection selection = selection_of(7, {{"a", {1, 2, 3}}, {"b", {4, 5, 6}}});
  const auto only = [](std::size_t wanted) -> Demand {
    return [wanted](std::size_t goal) { return goal == wanted ? 3 : 0; };
  };
  selection.take(0, "sample");
  selection.fill({SuiteStage{{only(0), only(1)}, 3}});
  EXPECT_EQ(choices_of(selection), "0:sample 4:b 2:a 1:a ");
}

TEST(Selection, TakesNoCaseForAGoalThatAnEarlierOneTurnsOutToMeet) {
  Selection selection =
      selection_of(3, {{"rare", {0}}, {"easy", {1, 2}, [](std::size_t) { return true; }}});
  selection.fill({SuiteStage{{of_every_goal(1)}}});
  EXPECT_EQ(choices_of(selection), "0:rare ");
}

TEST(Suites, KeepTheirPromiseWithAnotherSeed) {
  for (const Problem& problem : native_problems()) {
    const Suite suite = build_suite(problem, 2718);
    EXPECT_EQ(suite.cases.size(), kSuiteSize);
    EXPECT_THAT(suite.shortfalls, ::testing::IsEmpty()) << problem.slug;
  }
}

}  // namespace
}  // namespace gridjudge
