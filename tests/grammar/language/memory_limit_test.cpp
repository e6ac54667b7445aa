#include "grammar/language/memory_limit.hpp"

#include "grammar/grammars.hpp"
#include "grammar/landmarks.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

auto names_line_two_and(const char* cause) {
  return AllOf(StartsWith("g.ctd:2:"), HasSubstr(cause));
}

TEST(GrammarMemory, CountsWhatIsHeldAndNotWhatWasFreed) {
  using Bytes = grammar::CountedVector<char>;
  const Bytes earlier(5000);
  const grammar::MemoryLimit limit(1000);
  for (int again = 0; again < 3; ++again) EXPECT_NO_THROW(Bytes(600));
  const Bytes held(600);
  EXPECT_THROW(Bytes(600), grammar::OutOfMemory);
}

TEST(GrammarMemory, StopsAGrammarThatFillsItWhileReading) {
  const std::string long_string = "SET(s = \"" + std::string(500'000, 's') + "\")";
  for (const std::string& source :
       {std::string("SET(i = 0)\nWHILE(i >= 0) SET(a[i] = i, i = i + 1) END"),
        long_string + "\nREPI(i, 2000) SET(a[i] = s, b[i] = i) END ASSERT(UNIQUE(a, b))",
        long_string + "\nSET(a = s) ASSERT(UNIQUE(a" + times(2000, ", a") + "))"}) {
    EXPECT_THAT(refusal_of([&] { CtdGrammar("g.ctd", source).validate(""); }),
                names_line_two_and("needs more than 256 MiB of memory"));
  }
}

TEST(GrammarMemory, StopsLiteralsThatFillIt) {
  EXPECT_THAT(refusal_of([] { CtdGrammar("g.ctd", "\n" + times(2000, "SET(a = 1e99999)")); }),
              names_line_two_and("needs more than 64 MiB of memory"));
}

TEST(GrammarMemory, GivesALargeInputTheRoomThatItNeeds) {
  const CtdGrammar list("g.ctd", "WHILEI(i, !ISEOF) INT(0, 9, a[i]) SPACE END");
  EXPECT_EQ(list.validate(times(2'000'000, "7 ")), std::nullopt);
}

TEST(GrammarMemory, KeepsItsRoomWhenALargeCaseIsWrittenAgain) {
  // The million rounds have too many values, so writing starts over with a count that fits.
  const CtdGrammar pairs("g.ctd", "INT(1, 1000000, n) REP(n) SPACE INT(0, 9) SPACE INT(0, 9) END");
  Random random(1);
  EXPECT_THAT(pairs.draw({}, random).substr(0, 7), "750000 ");
}

TEST(GrammarMemory, StopsAGrammarWhoseCasesCannotBeWritten) {
  const auto refusal = [](const std::string& source) {
    Random random(1);
    return refusal_of([&] { CtdGrammar("g.ctd", source).draw({}, random); });
  };
  EXPECT_THAT(refusal("REP(4000000000)\nREP(4000000000) INT(0, 9) END END"),
              names_line_two_and("too large"));
  EXPECT_THAT(refusal("\nREGEX(\"(a{30000}){30000}\")"), names_line_two_and("past 64 MiB"));
  EXPECT_THAT(refusal("REP(999)\nSTRING(\"" + std::string(500'000, 's') + "\") END"),
              names_line_two_and("past 64 MiB"));
}

TEST(GrammarMemory, EditsACaseWhoseGrammarChecksEveryPair) {
  // A tape that held each of the two million rounds of the check would pass the limit.
  const CtdGrammar pairs("g.ctd",
                         "INT(1, 2000, n) REPI(i, n) REP(i) IF(n < 0) END IF(n < 0) END END END");
  EXPECT_EQ(pairs.simplifications("2000").at(0)(), "1");
}

TEST(GrammarMemory, GivesUpAnEditThatMultipliesALongRound) {
  const CtdGrammar tests("g.ctd", "INT(1, 100000, t) REP(t) REP(10000) SPACE INT(0, 9) END END");
  const std::vector<grammar::Landmark> all = grammar::landmarks_of(tests.syntax());
  const auto most = std::ranges::find_if(all, &grammar::Landmark::needs_most_rounds);
  Random random(1);
  EXPECT_EQ(grammar::with_most_rounds(tests, *most, "1" + times(10'000, " 0"), random), "");
}

}  // namespace
}  // namespace gridjudge::testing
