// `check` and `shrink` on a package: their stages, and the cases that are not the program's fault.

#include "cli/any_problem.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::Each;
using ::testing::HasSubstr;
using ::testing::Not;

class CheckPackage : public EvensPackage {
 protected:
  json::value reported(std::string_view pointer) const {
    return here_.read_json("r.json").at_pointer(pointer);
  }
  std::string origins() const {
    std::string names;
    for (const json::value stages = reported("/stages");
         const json::value& stage : stages.as_array())
      names.append(stage.at("origin").as_string()) += ' ';
    return names;
  }
};

TEST_F(CheckPackage, APassComesOnlyAfterTheSuite) {
  add("data/sample/1.in", "2\n1 2\n");
  add("data/sample/1.ans", "2\n");
  put(here_ / "mine.c", printing_if("!(x & 1)"));
  EXPECT_THAT(
      call("check p mine.c --report r.json"),
      ContainsRegex(": 1 stored, [0-9,]+ small, [0-9,]+ of any size, [0-9,]+ of the largest "
                    "and 64 of the suite"));
  EXPECT_EQ(origins(), "own small any largest suite ");
  EXPECT_EQ(reported("/suite_cases"), 65);
  EXPECT_THAT(call("check p mine.c --budget 0.1 --report r.json"),
              HasSubstr("the suite was not tried"));
  EXPECT_EQ(origins(), "own small any largest ");
}

TEST_F(CheckPackage, AnOrdinaryMistakeWaitsForNoSearchEvenWithoutATimeLimit) {
  add("problem.yaml", "problem_format_version: 2025-09\n");
  fs::remove(here_ / "cache");
  EXPECT_EQ(counterexample_for("x == 2"), "1\n4\n");
  EXPECT_EQ(origins(), "small ");
  for (const std::string& file : files_below(here_ / "cache")) {
    if (!file.ends_with("/recipe")) continue;
    EXPECT_THAT(contents(here_ / "cache" / file), Not(::testing::StartsWith("search ")));
  }
}

TEST_F(CheckPackage, CasesOnWhichTheSolutionCrashesAreDropped) {
  add("submissions/accepted/evens.c", printing_if("x == 3 ? (__builtin_trap(), 1) : x % 2 == 0"));
  put(here_ / "mine.c", printing_if("x > 1"));
  EXPECT_THAT(call("check p mine.c --budget 0.5 --report r.json"),
              AllOf(HasSubstr("the smallest is:\n  1\n  3\n"), HasSubstr("evens.c fails")));
  EXPECT_GT(reported("/stages/0/dropped").as_int64(), 0);
  // Shrinking steps over the 3 on its way down from a 4.
  EXPECT_EQ(counterexample_for("x == 2"), "1\n4\n");
  put(here_ / "three.in", "2\n3 1\n");
  EXPECT_THAT(call("shrink p mine.c three.in", 2), HasSubstr("cannot do three.in"));
  EXPECT_THAT(call("generate p --out d --count 9 --profile uniform"), HasSubstr("dropped"));
  EXPECT_THAT(checked_inputs("d"), Each(Not(HasSubstr("3"))));
}

TEST_F(CheckPackage, ASuiteHasNoCaseOnWhichTheSolutionIsTooSlow) {
  add("problem.yaml",
      "problem_format_version: 2025-09\nlimits: {time_limit: 0.2, time_resolution: 0.1}\n");
  add("input_validators/list.ctd", "INT(1, 1) NEWLINE INT(1, 4) NEWLINE\n");
  // At a 3, it waits until it has used 0.4 s.
  add("submissions/accepted/evens.c",
      "#include <time.h>\nint wait_at(int x) { while (x == 3 && clock() < 400000); return x; }\n" +
          printing_if("wait_at(x) % 2 == 0"));
  // The second suite comes from the cache.
  for (const std::string folder : {"d", "again"})
    EXPECT_THAT(call("suite p --seed 1 --out " + folder), HasSubstr("it used more than 0.15 s"));
  EXPECT_THAT(checked_inputs("d"), ::testing::UnorderedElementsAre("1\n1\n", "1\n2\n", "1\n4\n"));
}

TEST_F(CheckPackage, ASuiteHasNoCaseOnWhichTheSolutionPrintsTooMuch) {
  add("input_validators/list.ctd", "INT(1, 1) NEWLINE INT(1, 4) NEWLINE\n");
  add("submissions/accepted/evens.c",
      printing_if(R"(x == 3 ? !printf("%1500000d\n", x) : x % 2 == 0)"));
  const std::string check = "check p p/submissions/accepted/evens.c --seed 1 --output-limit ";
  EXPECT_THAT(call(check + "1"), AllOf(HasSubstr("evens.c prints more than the output limit"),
                                       HasSubstr("and 3 of the suite")));
  // The suite in the cache is for the lower limit.
  EXPECT_THAT(call(check + "2"), HasSubstr("and 4 of the suite"));
}

TEST_F(CheckPackage, EnlargedSamplesStayValidWhereTheGrammarGivesNoCase) {
  // Chance never meets this condition.
  add("input_validators/list.ctd",
      "INT(1, 1) NEWLINE INT(1, 999999999, x) ASSERT(x * x % 999999937 == 4) NEWLINE\n");
  add("data/sample/1.in", "1\n2\n");
  add("data/sample/1.ans", "2\n");
  call("generate p --count 8 --out d");
  EXPECT_THAT(call("validate p d"), HasSubstr("8 valid"));
}

TEST_F(CheckPackage, ALimitThatTheSolutionBreaksTooIsNoVerdict) {
  // At a 3, these fill 100 MB.
  const auto greedy = [](std::string_view test) {
    return "#include <stdlib.h>\n#include <string.h>\nvoid* volatile kept;\n" +
           printing_if(fmt::format(
               "({} && memset(kept = malloc(100000000), 1, 100000000), x % 2 == 0)", test));
  };
  add("input_validators/list.ctd", "INT(1, 1) NEWLINE INT(1, 4) NEWLINE\n");
  add("data/secret/1.in", "1\n3\n");
  add("data/secret/1.ans", "");
  add("data/secret/2.in", "1\n4\n");
  add("data/secret/2.ans", "4\n");
  add("submissions/accepted/evens.c", greedy("x == 3"));
  put(here_ / "mine.c", greedy("x > 2"));
  EXPECT_THAT(call("check p mine.c --budget 0 --memory-limit 40 --report r.json", 1),
              HasSubstr("accepted/evens.c gets MLE there too"));
  EXPECT_EQ(reported("/verdict"), "MLE");
  EXPECT_EQ(reported("/stages/0/dropped"), 1);
  EXPECT_EQ(reported("/counterexample/input"), "1\n4\n");
}

TEST_F(CheckPackage, EitherOfTwoSolutionsThatDisagreeShowsWhere) {
  add("submissions/accepted/other.c", printing_if("x == 2"));
  for (const std::string name : {"evens.c", "other.c"}) {
    EXPECT_THAT(call("check p --budget 0.3 p/submissions/accepted/" + name, 2),
                AllOf(HasSubstr("accepted/other.c gets WA"), HasSubstr(":\n\n1\n4\n")));
  }
}

TEST_F(CheckPackage, ASolutionThatBreaksALimitStillShowsADisagreement) {
  add("data/secret/1.in", "4\n3 3 3 3\n");
  add("data/secret/1.ans", "");
  // It prints without end on the stored case.
  add("submissions/accepted/other.c", printing_if("n == 4 && x == 3 ? --i, 1 : x == 2"));
  add("input_validators/list.ctd",
      "INT(1, 4, n) NEWLINE REP(n, SPACE) INT(1, 4, x) ASSERT(n < 4 || x == 3) END NEWLINE\n");
  EXPECT_THAT(call("check p p/submissions/accepted/evens.c --budget 0.3 --output-limit 1", 2),
              HasSubstr("accepted/other.c gets WA"));
}

TEST_F(CheckPackage, ShrinkTakesAnInputAsItWasSaved) {
  put(here_ / "mine.c", printing_if("x == 2"));
  put(here_ / "saved.in",
      "\xEF\xBB\xBF"
      "4\r\n2 1 4 3\r\n");
  EXPECT_THAT(call("shrink p mine.c saved.in --report r.json", 1),
              HasSubstr("fails the given input"));
  EXPECT_EQ(reported("/kind"), "check");
  EXPECT_EQ(reported("/counterexample/input"), "1\n4\n");
  put(here_ / "passed.in", "1\n2\n");
  EXPECT_THAT(call("shrink p mine.c passed.in --report r.json"), HasSubstr("nothing to shrink"));
  EXPECT_EQ(reported("/verdict"), "AC");
  put(here_ / "bad.in", "2\n1 5\n");
  EXPECT_THAT(call("shrink p mine.c bad.in", 2), HasSubstr("bad.in:2:3: found '5'"));
  EXPECT_THAT(call("shrink p mine.c absent.in", 2), HasSubstr("absent.in"));
}

TEST_F(CheckPackage, ALargeStoredCaseGetsTheBudgetToBeShrunk) {
  add("input_validators/list.ctd",
      "INT(1, 300000, n) NEWLINE\nREP(n, SPACE) INT(1, 999999) END NEWLINE\n");
  std::string input = "300000\n1";
  for (int at = 1; at < 300'000; ++at) input += " 471129";
  add("data/secret/1.in", input + '\n');
  add("data/secret/1.ans", "");
  put(here_ / "mine.c", printing_if("x % 2 == 0 || x == 471129"));
  call("check p mine.c --report r.json", 1);
  EXPECT_EQ(reported("/counterexample/input"), "1\n471129\n");
}

TEST_F(CheckPackage, ShrinkFindsOneNumberAmong200000) {
  add("input_validators/list.ctd",
      "INT(1, 200000, n) NEWLINE\nREP(n, SPACE) INT(1, 999999) END NEWLINE\n");
  put(here_ / "mine.c", printing_if("x % 2 == 0 && x != 471128"));
  std::string input = "200000\n1";
  for (int at = 1; at < 200'000; ++at) input += fmt::format(" {}", 300'000 + at);
  put(here_ / "big.in", input + '\n');
  call("shrink p mine.c big.in --report r.json", 1);
  EXPECT_EQ(reported("/counterexample/input"), "1\n471128\n");
  EXPECT_EQ(reported("/counterexample/original_tokens"), 200'001);
}

}  // namespace
}  // namespace gridjudge::testing
