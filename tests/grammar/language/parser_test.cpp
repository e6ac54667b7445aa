#include "grammar/grammars.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string syntax_error(const std::string& source) {
  return refusal_of([&] { CtdGrammar("g.ctd", source); });
}

TEST(GrammarParsing, NamesThePlaceAndWhatWasExpected) {
  EXPECT_THAT(syntax_error("INT(1, 2) NEWLINE\nint(1, 2)"),
              StartsWith("g.ctd:2:1: found 'int', expected a command in upper case"));
  EXPECT_THAT(syntax_error("INT(1 2)"), StartsWith("g.ctd:1:7: found '2', expected ','"));
  EXPECT_THAT(syntax_error("REP(3) SPACE"),
              HasSubstr("found the end of the file, expected the END of REP(3)"));
  EXPECT_THAT(syntax_error("SPACE END"), StartsWith("g.ctd:1:7: found 'END'"));
  EXPECT_THAT(syntax_error("STRING(\"a)"),
              StartsWith("g.ctd:1:8: found a string that is never closed"));
  EXPECT_THAT(syntax_error("REGEX(\"[a\")"), StartsWith("g.ctd:1:7:"));
  EXPECT_THAT(syntax_error("INT(1, 9, n) INT(1, m)"), StartsWith("g.ctd:1:21:"));
}

TEST(GrammarParsing, RefusesAMatchOfAVariable) {
  EXPECT_THAT(syntax_error("SET(s = \"ab\") IF(MATCH(s)) END"),
              StartsWith("g.ctd:1:24: found 's', expected a string in quotes"));
}

TEST(GrammarParsing, TakesAnUnsetOfAVariableThatIsNeverSet) {
  EXPECT_EQ(syntax_error("UNSET(a)"), "no refusal");
}

TEST(GrammarParsing, TakesCommentsAndAnyLineEnds) {
  EXPECT_EQ(CtdGrammar("g.ctd", "# One digit.\r\n\tINT(0, 9)  # é\r\nNEWLINE\r\n").validate("4\n"),
            std::nullopt);
}

TEST(GrammarParsing, RefusesNestingThatWouldOverflowTheStack) {
  const auto many = [](std::string_view text) { return times(100'000, text); };
  for (const std::string& source : {many("REP(1) "), "INT(" + many("("), "INT(" + many("-"),
                                    "ASSERT(" + many("!"), "INT(0, 1" + many("+1") + ")"})
    EXPECT_THAT(syntax_error(source), StartsWith("g.ctd:1:")) << source.substr(0, 20);
}

}  // namespace
}  // namespace gridjudge::testing
