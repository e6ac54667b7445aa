#include "strength/suite.hpp"

#include <gmock/gmock.h>

#include "package/open/open_problem.hpp"
#include "problem/analyst.hpp"
#include "strength/selection.hpp"

namespace gridjudge {
namespace {

TEST(Selection, StartsWithTheRarestGoalAndPrefersWhatServesMost) {
  Selection selection(3, {{0}, {0, 1}, {2}, {0, 2}, {0}});
  const std::vector demands{1, 1, 1};
  const auto first = selection.choose(demands).value_or(Selection::Choice{});
  EXPECT_EQ(first.goal, 1);
  EXPECT_EQ(first.candidate, 1);
  // Goal 0 is met by now, so candidates 2 and 3 are as good as each other.
  EXPECT_EQ(selection.choose(demands).value_or(Selection::Choice{}).candidate, 2);
  EXPECT_FALSE(selection.choose(demands));
}

TEST(Selection, NeverTakesACandidateTwice) {
  Selection selection(1, {{0}});
  EXPECT_TRUE(selection.choose({2}));
  EXPECT_FALSE(selection.choose({2}));
  EXPECT_EQ(selection.times_met(0), 1);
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
