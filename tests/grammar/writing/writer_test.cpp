#include <set>

#include "grammar/grammars.hpp"

namespace gridjudge::testing {
namespace {

using grammar::Scale;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string drawn(const char* source, const grammar::Shape& shape = {}, std::uint64_t seed = 1) {
  Random random(seed);
  return CtdGrammar("g.ctd", source).draw(shape, random);
}

TEST(GrammarDrawing, GivesValidAndVariedCasesAtEveryScale) {
  for (const char* source : kVariedGrammars) {
    const CtdGrammar grammar("g.ctd", source);
    std::set<std::string> texts;
    for (int seed = 0; seed < 30; ++seed) {
      const std::string text = drawn(source, {Scale(seed % 6)}, seed);
      EXPECT_EQ(grammar.validate(text), std::nullopt) << source << '\n' << text;
      texts.insert(text);
    }
    EXPECT_GE(texts.size(), 12) << source;
    EXPECT_EQ(drawn(source), drawn(source));
  }
}

TEST(GrammarDrawing, ScalesTheSizes) {
  EXPECT_THAT(drawn(kGridGrammar, {Scale::least}), StartsWith("1 1\n"));
  EXPECT_THAT(drawn(kGridGrammar, {Scale::largest}), StartsWith("9 9\n"));
  EXPECT_THAT(drawn(kGridGrammar, {.fixed = {{"m", 4}}}), StartsWith("9 4\n"));
}

TEST(GrammarDrawing, HasHabitsThatUniformDrawsLack) {
  const auto lists_with_few_values = [](bool is_uniform) {
    int count = 0;
    for (int seed = 0; seed < 60; ++seed) {
      const std::vector<std::int64_t> list =
          numbers_in(drawn(kListGrammar, {.is_uniform = is_uniform}, seed));
      count += std::set(list.begin() + 1, list.end()).size() <= 4 ? 1 : 0;
    }
    return count;
  };
  EXPECT_EQ(lists_with_few_values(true), 0);
  EXPECT_GE(lists_with_few_values(false), 6);
}

TEST(GrammarDrawing, FillsAPermutationOfTenThousand) {
  const std::vector<std::int64_t> values =
      numbers_in(drawn("REPI(i, 10000, SPACE) INT(1, 10000, a[i]) END ASSERT(UNIQUE(a))"));
  EXPECT_EQ(std::set(values.begin(), values.end()).size(), 10'000);
}

TEST(GrammarDrawing, PutsOneStartAndOneGoalInAGrid) {
  const char* const maze = R"(INT(2, 40, n) NEWLINE SET(s = 0, t = 0)
      REP(n) REP(n) REGEX("[.#ST]", c) IF(c == "S") SET(s = s + 1) END IF(c == "T") SET(t = t + 1) END
      END NEWLINE END ASSERT(s == 1 && t == 1))";
  int largest = 0;
  for (int seed = 0; seed < 10; ++seed) {
    const std::string text = drawn(maze, {}, seed);
    EXPECT_EQ(std::ranges::count(text, 'S'), 1) << text;
    EXPECT_EQ(std::ranges::count(text, 'T'), 1) << text;
    largest += text.starts_with("40\n") ? 1 : 0;
  }
  EXPECT_GE(largest, 5);
}

TEST(GrammarDrawing, NamesTheLineThatKeepsFailing) {
  const auto refusal = [](const char* source) { return refusal_of([&] { drawn(source); }); };
  EXPECT_THAT(refusal("INT(1, 9, a) NEWLINE\nASSERT(a > 0)\nASSERT(a * a == 2)"),
              AllOf(StartsWith("g.ctd:3:1:"), HasSubstr("this ASSERT keeps failing")));
  EXPECT_THAT(refusal("INT(1, 9, a) SPACE\nINT(a + 9, 9)"),
              AllOf(StartsWith("g.ctd:2:1:"), HasSubstr("no value")));
}

}  // namespace
}  // namespace gridjudge::testing
