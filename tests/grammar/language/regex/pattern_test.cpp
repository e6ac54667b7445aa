#include "grammar/language/regex/pattern.hpp"

#include <regex>
#include <set>

#include "grammar/grammars.hpp"

namespace gridjudge::testing {
namespace {

using grammar::Pattern;
using ::testing::HasSubstr;

std::optional<std::size_t> taken_by(std::string_view expression, std::string_view text) {
  return Pattern(expression).match_start(text).length;
}

std::string drawn_match(const std::string& expression, std::uint64_t seed) {
  Random random(seed);
  return CtdGrammar("g.ctd", "REGEX(\"" + expression + "\")").draw({}, random);
}

std::string random_expression(Random& random, int depth) {
  std::string expression;
  for (int terms = random.between(1, 3); terms > 0; --terms) {
    const bool is_group = depth > 0 && random.percent(40);
    expression += is_group ? "(" + random_expression(random, depth - 1) + "|" +
                                 random_expression(random, 0) + ")"
                           : random.pick(std::array{"a", "b", "[ab]", "(ab)", "[^a]"});
    expression += random.pick(std::array{"", "", "", "*", "+", "?", "{2}", "{0,2}", "{2,}"});
  }
  return expression;
}

TEST(GrammarPatterns, TakeTheFurthestAlternativeButTheFirstGreedyRepetition) {
  EXPECT_EQ(taken_by("a|ab", "abc"), 2);
  EXPECT_EQ(taken_by("(a|ab)(c|bcd)", "abcd"), 4);
  EXPECT_EQ(taken_by("a*(ab)?", "aab"), 2);
  EXPECT_EQ(taken_by("a*ab", "aab"), 3);
  EXPECT_EQ(taken_by("(a*)*b", "aac"), std::nullopt);
}

TEST(GrammarPatterns, AnchorAtTheMatchAndAtTheEndOfTheFile) {
  EXPECT_EQ(taken_by("^a$", "a"), 1);
  EXPECT_EQ(taken_by("a$", "a\n"), std::nullopt);
  EXPECT_EQ(taken_by("a\n^b", "a\nb"), std::nullopt);
}

TEST(GrammarPatterns, ReadBracketsAndEscapesAsPosixDoes) {
  EXPECT_EQ(taken_by("[][,0-9]+", "[1,[2]] "), 7);
  EXPECT_EQ(taken_by("[[:upper:]-]+", "A-Bc"), 3);
  EXPECT_EQ(taken_by("[\\d]+", "d\\1"), 2);
  EXPECT_EQ(taken_by("\\(\\.\\\\", "(.\\"), 3);
  EXPECT_EQ(taken_by(".+", std::string_view("a\n\0b", 4)), 2);
}

// Checktestdata matches with the std::regex of GNU's library.
#ifdef __GLIBCXX__
TEST(GrammarPatterns, TakeTheMatchOfStdRegex) {
  Random random(1);
  for (int expressions = 0; expressions < 300; ++expressions) {
    const std::string expression = random_expression(random, 1);
    const Pattern pattern(expression);
    const std::regex theirs(expression, std::regex::extended | std::regex::nosubs);
    for (std::string text; text.size() < 6; text += random.pick(std::array{'a', 'a', 'b', 'c'})) {
      std::smatch match;
      const bool matches =
          std::regex_search(text, match, theirs, std::regex_constants::match_continuous);
      ASSERT_EQ(pattern.match_start(text).length,
                matches ? std::optional<std::size_t>(match.length()) : std::nullopt)
          << expression << " on " << text;
    }
  }
}
#endif

TEST(GrammarPatterns, RefuseWhatIsMalformed) {
  const auto refusal = [](const std::string& expression) {
    return refusal_of([&] { CtdGrammar("g.ctd", "REGEX(\"" + expression + "\")"); });
  };
  EXPECT_THAT(refusal(R"(\\d+)"), HasSubstr("Checktestdata has no \\d; list the characters"));
  for (const char* expression : {R"(\\w)", R"((a)\\1)", R"(a\\)", "(a", "a)", "*a", "a|+", "a{",
                                 "a{,3}", "a{3,2}", "[z-a]", "[[:word:]]", "[", "[^"})
    EXPECT_THAT(refusal(expression), HasSubstr("g.ctd:1:7: this is no regular")) << expression;
  EXPECT_THAT(refusal("a" + std::string(3000, '*')), HasSubstr("too deeply nested"));
}

TEST(GrammarPatterns, ReadContestSizesInAFewStepsForEachByte) {
  const auto expect_match = [](const char* expression, const std::string& text,
                               std::optional<std::size_t> length) {
    const grammar::Match match = Pattern(expression).match_start(text + "\n");
    EXPECT_EQ(match.length, length) << expression;
    EXPECT_LT(match.steps, 100 * text.size()) << expression;
  };
  const std::string moves = times(35'000, "LR");
  const std::string numbers = "7" + times(49'999, " 123");
  expect_match("(L|R){1,100000}", moves, 70'000);
  expect_match("(L|R){1,100000}", moves + moves, 100'000);
  expect_match("(L|R|LR){1,100000}", moves, 70'000);
  expect_match("(L|R){70001}", moves, std::nullopt);
  expect_match("[0-9]+( [0-9]+)*", numbers, numbers.size());
  expect_match("[0-9]{1,9}( [0-9]{1,9}){49999}", numbers, numbers.size());
  expect_match("([0-9]+ ?)+x", numbers, std::nullopt);
  expect_match(".*[LR]*x", moves, std::nullopt);
}

TEST(GrammarPatterns, DrawAListWithItsMostRounds) {
  EXPECT_EQ(drawn_match("(L|R){1,100000}", 1).size(), 100'000);
  std::set<char> initials;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    EXPECT_EQ(numbers_in(drawn_match("[0-9]+( [0-9]+){0,49999}", seed)).size(), 50'000);
    const std::string moves = drawn_match("(Up|Down|Right){1,1000}", seed);
    EXPECT_EQ(std::ranges::count_if(moves, [](char byte) { return byte <= 'Z'; }), 1000);
    std::ranges::copy(moves, std::inserter(initials, initials.end()));
  }
  EXPECT_THAT(initials, ::testing::IsSupersetOf({'U', 'D', 'R'}));
}

}  // namespace
}  // namespace gridjudge::testing
