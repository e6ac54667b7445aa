#include "explain/shrink.hpp"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "explain/diagnosis.hpp"
#include "package/open/open_problem.hpp"
#include "problem/case_supply.hpp"
#include "problem/problem.hpp"
#include "problem/shrinker.hpp"

namespace gridjudge {
namespace {

bool never() { return false; }

TEST(CaseSize, FewerTokensComeBeforeSmallerNumbers) {
  EXPECT_EQ(case_size("4\n0\n1\n17 L\n"), (CaseSize{5, 22}));
  EXPECT_LT(case_size("100\n0\n1\n9000 D\n"), case_size("2\n0\n2\n1 D\n2 D\n"));
}

TEST(CaseSize, ALargeNumberIsSmallerForBeingRound) {
  EXPECT_LT(case_size("1000000000"), case_size("715827883"));
  EXPECT_LT(case_size("-50000"), case_size("-46341"));
  EXPECT_LT(case_size("46341"), case_size("1000000"));
  EXPECT_LT(case_size("250000"), case_size("500000"));
  EXPECT_LT(case_size("9973"), case_size("10000"));
}

TEST(Shrinker, SmallCasesAreValidAndVariationsNeverGrow) {
  for (const Problem& problem : native_problems()) {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
      const std::string text = problem.shrinker().small_case(random);
      ASSERT_TRUE(problem.rules.is_valid(text)) << text;
      EXPECT_LE(case_size(problem.shrinker().variation(text, random)).tokens,
                case_size(text).tokens);
    }
  }
}

TEST(Shrinker, AnyCaseCanBeSimplifiedWithoutGrowing) {
  for (const Problem& problem : native_problems()) {
    for (int number = 0; number < 60; ++number) {
      const std::string text = CaseSupply(problem, 1).mixed(number);
      const auto candidates = problem.shrinker().simplifications(text);
      ASSERT_FALSE(candidates.empty());
      for (std::size_t index = 0; index < candidates.size(); index += 7) {
        ASSERT_LE(case_size(candidates[index]()).tokens, case_size(text).tokens) << text;
      }
    }
  }
}

TEST(Shrink, WhereEveryCaseFailsItEndsAtTheSmallestOfAll) {
  const auto smallest = [](std::string_view name) {
    const Problem& problem = native_problem(name);
    const auto always = [](const std::string&) { return true; };
    return case_size(
        shrink(problem, problem.contents.own_cases().back().input, always, never).text);
  };
  EXPECT_EQ(smallest("snake"), case_size("2 0 1 1 L"));
  // A white board, and four pieces that face right on 1 1, 1 2, 2 1 and 2 2.
  EXPECT_EQ(smallest("new-game"), (CaseSize{2 + 16 + 12, 4 + 4 + 12 + 4}));
}

TEST(Shrink, AsksOnlyAboutValidCasesAndAboutEachOnce) {
  const Problem& problem = native_problem("snake");
  std::set<std::string> asked;
  const auto lasts_long = [&](const std::string& text) {
    EXPECT_TRUE(asked.insert(text).second) << text;
    EXPECT_TRUE(problem.rules.is_valid(text)) << text;
    return std::stoi(problem.rules.answer(text)) >= 150;
  };
  const Shrunk shrunk = shrink(problem, "100\n1\n5 5\n3\n99 D\n198 D\n297 D\n", lasts_long, never);
  // One turn is the fewest. At X on a board of N, it lasts X + N seconds at most.
  EXPECT_EQ(case_size(shrunk.text), case_size("76 0 1 74 D"));
  EXPECT_FALSE(shrunk.ran_out_of_time);
}

TEST(Shrink, WithNoTimeItReturnsTheCaseAsItIs) {
  const std::string text = "9\n0\n1\n5 D\n";
  const Shrunk shrunk = shrink(
      native_problem("snake"), text, [](auto&) { return true; }, [] { return true; });
  EXPECT_EQ(shrunk.text, text);
  EXPECT_TRUE(shrunk.ran_out_of_time);
}

/// From the largest case of the suite that catches the fault.
int board_after_shrinking(const Problem& problem, std::size_t fault) {
  const Evidence evidence(problem);
  const std::vector<NamedCase> suite = problem.contents.own_cases();
  const auto start = std::find_if(suite.rbegin(), suite.rend(), [&](const NamedCase& test) {
    return evidence.catches(test.input, fault);
  });
  int tries = 0;
  const auto catches = [&](const std::string& text) {
    return ++tries > 0 && evidence.catches(text, fault);
  };
  return std::stoi(shrink(problem, start->input, catches, [&] { return tries >= 200; }).text);
}

TEST(Shrink, MostFaultsEndOnABoardOfFourOrLess) {
  for (const Problem& problem : native_problems()) {
    const std::size_t faults = problem.analyst().faults().size();
    std::size_t small = 0;
    for (std::size_t fault = 0; fault < faults; ++fault) {
      small += board_after_shrinking(problem, fault) <= 4;
    }
    RecordProperty(std::string(problem.slug), std::to_string(small) + "/" + std::to_string(faults));
    // The manual gives these shares, rounded to a whole percent.
    EXPECT_GE((100 * small + faults / 2) / faults, problem.slug == "snake" ? 83U : 85U)
        << problem.slug;
  }
}

}  // namespace
}  // namespace gridjudge
