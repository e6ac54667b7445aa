#include <set>

#include "grammar/grammars.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::Contains;
using ::testing::IsSupersetOf;

std::set<std::string> simpler_than(const CtdGrammar& grammar, const std::string& text) {
  std::set<std::string> texts;
  for (const auto& simplify : grammar.simplifications(text)) texts.insert(simplify());
  return texts;
}

std::set<std::string> simpler_than(const char* source, const std::string& text) {
  return simpler_than(CtdGrammar("g.ctd", source), text);
}

TEST(GrammarEdits, KeepACaseValid) {
  Random random(7);
  for (const char* source : kVariedGrammars) {
    const CtdGrammar grammar("g.ctd", source);
    std::string text = grammar.draw({grammar::Scale::tiny}, random);
    for (const std::string& simpler : simpler_than(grammar, text))
      EXPECT_EQ(grammar.validate(simpler), std::nullopt) << source << '\n' << simpler;
    std::set<std::string> seen;
    for (int step = 0; step < 40; ++step) {
      text = grammar.variation(text, random, true);
      ASSERT_EQ(grammar.validate(text), std::nullopt) << source << '\n' << text;
      seen.insert(text);
    }
    EXPECT_GE(seen.size(), 8) << source;
  }
}

TEST(GrammarEdits, KeepEachWeightWithItsVertexWhenAnEdgeIsContracted) {
  const char* const weighted_graph =
      "INT(1, 9, n) SPACE INT(0, 9, m) NEWLINE REP(n, SPACE) INT(20, 99) END NEWLINE\n"
      "REP(m) INT(1, n) SPACE INT(1, n) NEWLINE END";
  EXPECT_THAT(simpler_than(weighted_graph, "3 2\n21 22 23\n1 2\n2 3\n"),
              Contains("2 1\n21 23\n1 2\n"));
}

TEST(GrammarEdits, DropARoundAndMendItsCount) {
  EXPECT_THAT(simpler_than(kListGrammar, "3\n7 8 9\n"),
              IsSupersetOf({"2\n8 9\n", "2\n7 9\n", "2\n7 8\n"}));
}

TEST(GrammarEdits, DropAColumnFromEveryRow) {
  EXPECT_THAT(simpler_than(kGridGrammar, "2 3\n1 2 3\n4 5 6\n"),
              IsSupersetOf({"2 2\n1 3\n4 6\n", "1 3\n4 5 6\n"}));
}

TEST(GrammarEdits, RenumberAGraphWithOrWithoutItsWeights) {
  EXPECT_THAT(simpler_than("INT(1, 999, n) SPACE INT(1, 9, m) REP(m) SPACE INT(1, n) SPACE INT(1, "
                           "n) SPACE INT(-99, 99) END",
                           "900 2 5 70 -8 70 900 60"),
              IsSupersetOf({"4 2 1 3 -1 3 4 2", "3 2 1 2 -8 2 3 60"}));
}

TEST(GrammarEdits, BringLaterValuesIntoTheirNewBounds) {
  EXPECT_THAT(simpler_than("INT(1, 9, n) SPACE INT(n, n, m)", "8 8"), Contains("1 1"));
}

}  // namespace
}  // namespace gridjudge::testing
