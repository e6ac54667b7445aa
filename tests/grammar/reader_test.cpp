#include "grammar/grammars.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string objection(const char* source, std::string_view text) {
  const std::optional<Diagnostic> error = CtdGrammar("g.ctd", source).validate(text);
  return error ? error->headline("in") : "";
}

bool holds(const std::string& test) {
  return objection(("ASSERT(" + test + ")").c_str(), "").empty();
}

TEST(GrammarReading, NamesThePlaceWhatWasFoundAndWhatWasExpected) {
  EXPECT_EQ(objection(kListGrammar, "2\n-9 99\n"), "");
  EXPECT_EQ(objection(kListGrammar, "51\n"),
            "in:1:1: found '51', expected n, an integer from 1 to 50 (g.ctd:1)");
  EXPECT_EQ(objection(kListGrammar, "2\n7\n"),
            "in:2:2: found a line break, expected a space (g.ctd:2)");
  EXPECT_THAT(objection(kListGrammar, "1\n7\n8\n"),
              StartsWith("in:3:1: found '8', expected the end of the file"));
}

TEST(GrammarReading, BlamesTheLatestValueOfAFailedAssertion) {
  EXPECT_EQ(objection("INT(0, 9, a) SPACE INT(0, 9, b) NEWLINE INT(0, 9)\nASSERT(a < b)", "5 3\n0"),
            "in:1:3: ASSERT(a < b) does not hold: it compares 5 with 3 (g.ctd:2)");
}

TEST(GrammarReading, TakesOnlyPlainNumbers) {
  for (const char* text : {"+1", "01", "-0", "1.0", "", " 1"})
    EXPECT_NE(objection("INT(-5, 5)", text), "") << text;
  for (const char* text : {"1", "0.5", "-2.50", "1e-1", "4.9E+0"})
    EXPECT_EQ(objection("FLOAT(-5, 5)", text), "") << text;
  for (const char* text : {".5", "1.", "01.5", "5.0000000000000000000001", "nan"})
    EXPECT_NE(objection("FLOAT(-5, 5)", text), "") << text;
  EXPECT_NE(objection("FLOAT(0, 5, x, FIXED)", "1e0"), "");
  EXPECT_NE(objection("FLOAT(0, 5, x, SCIENTIFIC)", "1.0"), "");
  EXPECT_EQ(objection("FLOATP(0, 5, 1, 2)", "1.25"), "");
  EXPECT_NE(objection("FLOATP(0, 5, 1, 2)", "1.250"), "");
}

TEST(GrammarReading, ComputesExactly) {
  for (const char* test :
       {"2 + 3 * 4 == 14", "-7 / 2 == -3", "-7 % 2 == -1", "7 / 2.0 == 3.5", "0.1 + 0.2 == 0.3",
        "2 ^ 64 - 1 == 18446744073709551615", "9223372036854775807 + 1 > 0", "010 == 8",
        "09 / 2 == 4.5", "-2 ^ 2 == -4", "2 ^ 3 ^ 2 == 64", "\"ab\" < \"b\"",
        "STRLEN(\"a\\n\\101\") == 3"}) {
    EXPECT_TRUE(holds(test)) << test;
    EXPECT_FALSE(holds(fmt::format("!({})", test))) << test;
  }
}

TEST(GrammarReading, GroupsTestsAsChecktestdataDoes) {
  for (int bits = 0; bits < 8; ++bits) {
    const bool a = (bits & 1) != 0;
    const bool b = (bits & 2) != 0;
    const bool c = (bits & 4) != 0;
    const auto result = [&](const char* test) {
      return holds(fmt::format(fmt::runtime(test), a ? "0 < 1" : "1 < 0", b ? "0 < 1" : "1 < 0",
                               c ? "0 < 1" : "1 < 0"));
    };
    EXPECT_EQ(result("{} || {} && {}"), (a || b) && c);
    EXPECT_EQ(result("{} && {} || {}"), (a && b) || c);
    EXPECT_EQ(result("{} || ({} && {})"), a || (b && c));
    EXPECT_EQ(result("!{} && {}"), !(a && b));
    EXPECT_EQ(result("!({}) || {}"), !(a || b));
    EXPECT_EQ(result("(!{}) && {}"), !a && b);
    EXPECT_EQ(result("{} && !{} || {}"), a && !(b || c));
  }
}

TEST(GrammarReading, RejectsTheInputWhereverAUniqueFails) {
  for (const std::string use :
       {"IF(UNIQUE(a)) END", "ASSERT(UNIQUE(a) || 0 < 1)", "WHILE(!UNIQUE(a)) SPACE END"}) {
    const std::string source = "INT(0, 9, a[0]) SPACE INT(0, 9, a[1]) " + use;
    EXPECT_EQ(objection(source.c_str(), "1 2"), "");
    EXPECT_THAT(objection(source.c_str(), "1 1"), HasSubstr("its UNIQUE fails")) << use;
  }
}

TEST(GrammarReading, FindsAnOverwrittenValueUntilItsArrayIsUnset) {
  EXPECT_EQ(objection("SET(a[0] = 1, a[0] = 2) ASSERT(INARRAY(1, a))", ""), "");
  EXPECT_NE(objection("SET(a[0] = 1) UNSET(a) SET(a[0] = 2) ASSERT(INARRAY(1, a))", ""), "");
}

TEST(GrammarReading, KnowsArraysAndTuples) {
  const char* const pairs =
      "REPI(i, 2, NEWLINE) INT(0, 9, a[i]) SPACE INT(0, 9, b[i]) END ASSERT(UNIQUE(a, b))";
  EXPECT_EQ(objection(pairs, "1 2\n1 3"), "");
  EXPECT_THAT(objection(pairs, "1 2\n1 2"), HasSubstr("UNIQUE(a, b)) does not hold"));
  const char* const member =
      "REPI(i, 2) INT(0, 9, a[i, 0]) SPACE END INT(0, 9, x) ASSERT(INARRAY(x, a))";
  EXPECT_EQ(objection(member, "4 5 5"), "");
  EXPECT_NE(objection(member, "4 5 6"), "");
  EXPECT_EQ(objection("REP(2) UNSET(a) REPI(i, 2) INT(0, 9, a[i]) SPACE END ASSERT(UNIQUE(a)) END",
                      "1 2 2 1 "),
            "");
}

TEST(GrammarReading, LooksAhead) {
  const char* const source =
      "WHILEI(i, !ISEOF, SPACE) IF(MATCH(\"ab\")) REGEX(\"[a-z]+\") ELSE INT(0, 9) END END "
      "ASSERT(i == 3)";
  EXPECT_EQ(objection(source, "ant 4 bee"), "");
  EXPECT_THAT(objection(source, "ant cow 4"),
              StartsWith("in:1:5: found 'cow', expected an integer"));
  EXPECT_NE(objection(source, "1 2"), "");
}

TEST(GrammarReading, FindsWhereTheFirstOfManyCasesEnds) {
  const CtdGrammar list("g.ctd", kListGrammar);
  EXPECT_EQ(list.first_case_length("2\n1 2\n1\n5\n"), 6);
  EXPECT_EQ(list.first_case_length("2\n1\n"), std::nullopt);
}

TEST(GrammarReading, BlamesTheGrammarForItsOwnFaults) {
  const auto fault = [](const char* source) { return refusal_of([&] { objection(source, "0"); }); };
  EXPECT_THAT(fault("INT(0, 1, x)\nASSERT(1 / x == 0)"), StartsWith("g.ctd:2:"));
  EXPECT_THAT(fault("INT(0, 1, a[0])\nASSERT(a[1] == 0)"),
              StartsWith("g.ctd:2:8: a[1] has no value here"));
  EXPECT_THAT(fault("INT(0, 1, n) REPI(i, n) SET(a[i] = i) END\nASSERT(UNIQUE(a))"),
              StartsWith("g.ctd:2:8: a has no entries here"));
  EXPECT_THAT(fault("INT(0, 1, a[0]) UNSET(a)\nASSERT(!INARRAY(1, a))"),
              StartsWith("g.ctd:2:9: a has no entries here"));
  EXPECT_THAT(fault("ASSERT(9 ^ 999999999 > 0)"), StartsWith("g.ctd:1:"));
}

}  // namespace
}  // namespace gridjudge::testing
