#include <map>
#include <set>

#include <gmock/gmock.h>

#include "core/error.hpp"
#include "core/hash.hpp"
#include "native/generated_cases.hpp"
#include "package/open/open_problem.hpp"
#include "problem/batch_solver.hpp"

namespace gridjudge::testing {
namespace {

std::string generated_text(const Problem& problem, const Recipe& recipe, std::size_t count,
                           std::uint64_t seed = 1) {
  std::string text;
  problem.generator().append_cases(recipe, seed, 0, count, text);
  return text;
}

std::string refusal_of(std::string_view problem, const Recipe& recipe) {
  try {
    return generated_text(native_problem(problem), recipe, 1);
  } catch (const UsageError& error) {
    return error.what();
  }
}

void for_each_profile(const std::function<void(const Problem&, const Recipe&)>& check) {
  for (const Problem& problem : native_problems()) {
    for (const Profile& profile : problem.generator().profiles()) {
      SCOPED_TRACE(fmt::format("{} {}", problem.slug, profile.name));
      check(problem, {.profile = std::string(profile.name)});
    }
  }
}

TEST(Generator, EveryProfileMakesValidCasesInTheExactLayout) {
  for_each_profile([](const Problem& problem, const Recipe& recipe) {
    const SolvedText solved =
        problem.batch_solver().solve(generated_text(problem, recipe, 50), {.strict = true});
    EXPECT_EQ(solved.cases.size(), 50);
    EXPECT_TRUE(solved.errors.empty());
  });
}

TEST(Generator, ACaseDependsOnItsNumberAndNotOnItsBatch) {
  for_each_profile([](const Problem& problem, const Recipe& recipe) {
    std::string one_by_one;
    for (const std::string& text : generated(problem, recipe, 10)) one_by_one += text;
    EXPECT_EQ(one_by_one, generated_text(problem, recipe, 10));
  });
}

TEST(Generator, DifferentSeedsGiveDifferentCases) {
  for_each_profile([](const Problem& problem, const Recipe& recipe) {
    std::set<std::string> texts;
    for (int seed = 0; seed < 10; ++seed) texts.insert(generated_text(problem, recipe, 1, seed));
    EXPECT_EQ(texts.size(), 10);
  });
}

// Seeds are shared and suites are committed, so these bytes are part of the interface.
TEST(Generator, BytesArePinned) {
  const std::map<std::string, std::string> pinned{
      {"17780 answer 77", "119cf48dece150b8"},     {"17780 any", "21db9cf09c0abec4"},
      {"17780 blue-heavy", "56ad2a3ef388135a"},    {"17780 crowded", "97be5212f5faa6c6"},
      {"17780 default", "86cc34f7afa30d94"},       {"17780 ends-late", "a004986e0e5ee4c8"},
      {"17780 first-turn", "ce3391a3ffedc25d"},    {"17780 frozen", "f7b7e416c9bc3c31"},
      {"17780 never-ends", "3d37b23b1c1a1b38"},    {"17780 past-limit", "0cb8c154f6c75bd3"},
      {"17780 red-heavy", "b38bf8f012e70eea"},     {"17780 starts-on-blue", "cb3bd712e4fac1f8"},
      {"17780 stuck-pieces", "9c547339b0cdc79f"},  {"17780 uniform", "ae706a9d432239d9"},
      {"3190 answer 77", "15ed97c0de13b251"},      {"3190 any", "016fd1d670bfb4fc"},
      {"3190 default", "e9390b78d1c08036"},        {"3190 dies-on-body", "a1686803773b54ba"},
      {"3190 dies-on-start", "019a222a114bd67d"},  {"3190 dies-on-tail", "4ae345f8bc6d5452"},
      {"3190 longest-body", "8fadddda9c2fe5b6"},   {"3190 longest-game", "7fb92c2edd0136a6"},
      {"3190 misses-tail", "990e809cfdb2c659"},    {"3190 revisits", "f7a9c6a6e717dae7"},
      {"3190 smallest-board", "f6886b739f81cdd3"}, {"3190 turns-every-second", "cbfafe19f2e5e454"},
      {"3190 uniform", "4397d9eb5e00f596"},        {"3190 unused-turns", "8c945e830e84f211"},
  };
  std::map<std::string, std::string> actual;
  for_each_profile([&](const Problem& problem, const Recipe& recipe) {
    actual[fmt::format("{} {}", problem.id, recipe.profile)] =
        to_hex(hash_bytes(generated_text(problem, recipe, 20)));
  });
  for (const Problem& problem : native_problems()) {
    actual[fmt::format("{} answer 77", problem.id)] =
        to_hex(hash_bytes(generated_text(problem, {.answer = 77}, 20)));
  }
  EXPECT_THAT(actual, ::testing::ContainerEq(pinned));
}

TEST(Generator, ARecipeThatCannotBeMetIsRefusedWithTheReason) {
  using ::testing::HasSubstr;
  EXPECT_THAT(refusal_of("snake", {.profile = "huge"}), HasSubstr("are default, uniform, any"));
  EXPECT_THAT(refusal_of("snake", {.sizes = {{"M", 3}}}), HasSubstr("the sizes are N, K, L"));
  EXPECT_THAT(refusal_of("new-game", {.sizes = {{"N", 3}}}), HasSubstr("from 4 to 12"));
  EXPECT_THAT(refusal_of("new-game", {.answer = 0}), HasSubstr("-1 or from 1 to 1000"));
  EXPECT_THAT(refusal_of("new-game", {.answer = 1001}), HasSubstr("-1 or from 1 to 1000"));
  EXPECT_THAT(refusal_of("snake", {.answer = 1}), HasSubstr("from 2 to 10000"));
  EXPECT_THAT(refusal_of("snake", {.answer = 103, .sizes = {{"N", 2}}}), HasSubstr("2 to 102"));
  EXPECT_THAT(refusal_of("snake", {.sizes = {{"N", 3}, {"K", 9}}}), HasSubstr("room for 8"));
  EXPECT_THAT(refusal_of("snake", {.profile = "dies-on-tail", .sizes = {{"K", 2}}}),
              HasSubstr("found no case with profile dies-on-tail, K=2"));
  EXPECT_THAT(refusal_of("new-game", {.profile = "frozen", .answer = 5}),
              HasSubstr("found no case with profile frozen, answer 5"));
}

}  // namespace
}  // namespace gridjudge::testing
