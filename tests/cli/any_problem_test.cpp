#include "cli/any_problem.hpp"

#include "core/text/characters.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::Each;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::SizeIs;
using ::testing::StartsWith;

using AnyProblem = EvensPackage;

constexpr const char* kListValidator =
    "#include <stdio.h>\nint main(void) {\n  int n, x;\n  if (scanf(\"%d\", &n) != 1 || n < 1 || n "
    "> 4) return 43;\n"
    "  while (n--) if (scanf(\"%d\", &x) != 1 || x < 1 || x > 4) return 43;\n  return "
    "scanf(\"%d\", &x) == EOF ? 42 : 43;\n}\n";

TEST_F(AnyProblem, InitWritesAPackageThatWorksAndReplacesNothing) {
  call("init new");
  put(here_ / "case", "4\n5 1 2 2\n");
  EXPECT_EQ(call("solve new case"), "2\n");
  put(here_ / "new/problem.yaml", "mine");
  EXPECT_THAT(call("init new", 2), HasSubstr("`init` replaces nothing"));
  EXPECT_EQ(contents(here_ / "new/problem.yaml"), "mine");
}

TEST_F(AnyProblem, ValidatesAndSolves) {
  put(here_ / "typed",
      "\xEF\xBB\xBF"
      "3 \r\n2  1 4");
  call("validate p typed");
  call("validate p typed --strict", 1);
  EXPECT_EQ(call("solve p typed"), "2\n4\n");
  put(here_ / "two", "1\n2\n2\n3 4\n");
  EXPECT_EQ(call("solve p two"), "2\n4\n");
  put(here_ / "bad", "2\n1 5\n");
  EXPECT_THAT(call("validate p bad", 1),
              HasSubstr("bad:2:3: found '5', expected an integer from 1 to 4"));
}

TEST_F(AnyProblem, ADatasetIsRunAndGradedAfterItsPackageIsGone) {
  call("generate p --out d --count 20");
  EXPECT_THAT(checked_inputs("d"), AllOf(SizeIs(20), Each(StartsWith("4\n"))));
  fs::remove_all(here_ / "p");
  put(here_ / "class/right.c", printing_if("x % 2 != 1"));
  put(here_ / "class/wrong.c", printing_if("x > 1"));
  call("grade d --programs class --report r.json");
  EXPECT_EQ(here_.read_json("r.json").at_pointer("/submissions/0/verdict"), "AC");
  EXPECT_EQ(here_.read_json("r.json").at_pointer("/submissions/1/verdict"), "WA");
  call("run d --report r.json");
  put(here_ / "d/003.ans", "7\n");
  call("run d --report r.json", 1);
  EXPECT_EQ(here_.read_json("r.json").at_pointer("/summary/failed"), 1);
}

TEST_F(AnyProblem, MergedShardsCountAnswersOnlyIfAllAreNumbers) {
  put(here_ / "d/1.in", "1\n2\n");
  put(here_ / "d/1.ans", "2\n");
  put(here_ / "d/2.in", "2\n2 4\n");
  put(here_ / "d/2.ans", "2\n4\n");
  call("run d --problem p --shard 1/2 --report 1.json");
  call("run d --problem p --shard 2/2 --report 2.json");
  call("merge 1.json 2.json --report r.json");
  EXPECT_EQ(here_.read_json("1.json").at_pointer("/answers/distinct"), 1);
  EXPECT_EQ(here_.read_json("r.json").at_pointer("/answers/distinct"), 0);
}

TEST_F(AnyProblem, OpensADatasetOfFormatVersion1) {
  fs::copy(source_path("tests/fixtures/v1/dataset-package"), here_ / "d",
           fs::copy_options::recursive);
  EXPECT_THAT(call("run d"), HasSubstr("3 of 3 cases passed"));
}

TEST_F(AnyProblem, AnAuditMutatesPastAMacroThatDeclaresAndSaysIfItCannot) {
  call("generate p --out d --count 3");
  const std::string start = "#include <stdio.h>\n#define READ(v) int v; scanf(\"%d\", &v)\n";
  add("submissions/accepted/evens.c",
      start +
          "int main(void) {\n  READ(n);\n  while (n--) {\n    READ(x);\n"
          "    if (x % 2 == 0) printf(\"%d\\n\", x);\n  }\n}\n");
  EXPECT_THAT(call("audit d --problem p"), HasSubstr("> if (x % 2 <= 0)"));
  add("submissions/accepted/evens.c",
      start +
          "#define MAIN int main(void) { READ(n); while (n--) { READ(x); "
          "if (x % 2 == 0) printf(\"%d\\n\", x); } }\nMAIN\n");
  EXPECT_THAT(call("audit d --problem p"),
              HasSubstr("no mutant could be made of accepted/evens.c"));
}

TEST_F(AnyProblem, ASolutionThatIsSlowWithProbesGetsASuiteWithoutMutants) {
  // The compiler drops this loop, unless a probe counts its rounds.
  add("submissions/accepted/evens.c",
      with_each_replaced(printing_if("x % 2 == 0"), "int main(void) {",
                         "int main(void) { for (long round = 0; round < 99999999999; ++round) {}"));
  EXPECT_THAT(call("suite p --out s --seed 1"),
              AllOf(HasSubstr("Wrote 64 cases"), HasSubstr("0 of 0 mutants")));
}

TEST_F(AnyProblem, ASuiteCatchesWrongSolutionsAndListsWhatItMisses) {
  add("submissions/wrong_answer/rare.c", printing_if("x % 2 == 0 && (n != 3 || i != 1 || x != 4)"));
  add("submissions/wrong_answer/right.c", printing_if("x % 2 < 1"));
  add("data/sample/1.in", "2\n1 2\n");
  add("data/sample/1.ans", "2\n");
  const std::string printed = call("suite p --out s --seed 1 --threads 3");
  EXPECT_THAT(printed, AllOf(HasSubstr("evens.c:7\n"), HasSubstr("> if (x % 2 <= 0) printf"),
                             Not(HasSubstr("x % 3")),
                             HasSubstr("No case catches submissions/wrong_answer/right.c"),
                             Not(HasSubstr("rare.c"))));
  const std::vector<std::string> inputs = checked_inputs("s");
  EXPECT_THAT(inputs, AllOf(SizeIs(64), Contains(::testing::MatchesRegex("3\n. 4 .\n"))));
  EXPECT_EQ(inputs.at(0), "2\n1 2\n");

  fs::remove_all(here_ / "cache");
  call("suite p --out again --seed 1 --threads 1");
  EXPECT_EQ(checked_inputs("again"), inputs);
}

TEST_F(AnyProblem, ASuiteShowsWhereAcceptedSolutionsDisagree) {
  add("submissions/accepted/other.c", printing_if("x == 2 || (x == 4 && i != 2)"));
  EXPECT_THAT(
      call("suite p --out s", 1),
      AllOf(HasSubstr("accepted/other.c disagrees with accepted/evens.c"), HasSubstr("1 1 4\n")));
}

TEST_F(AnyProblem, CheckGivesNoVerdictWhereThePackageFailsItsOwnSolutions) {
  put(here_ / "mine.c", printing_if("x % 2 == 0"));
  add("submissions/accepted/another.c", printing_if("x == 2"));
  EXPECT_THAT(call("check p mine.c", 2),
              HasSubstr("accepted/evens.c gets WA on this input, where accepted/another.c gives"));
  fs::remove(here_ / "p/submissions/accepted/another.c");
  add("output_validator/never.c", "int main(void) { return 43; }");
  EXPECT_THAT(call("check p mine.c", 2), HasSubstr("where it also gives the answer"));
}

TEST_F(AnyProblem, AuditShowsTheMutantsThatSurvive) {
  put(here_ / "t/1.in", "1\n2\n");
  put(here_ / "t/1.ans", "2\n");
  EXPECT_THAT(call("audit t --problem p --report r.json"),
              AllOf(HasSubstr("> if (x % 1 == 0)"), Not(HasSubstr("x % 3")),
                    ::testing::ContainsRegex("Of\nbounds +1 +4\nrounds +2 +4\n\n")));
  call("report r.json --format html --out r.html");
}

TEST_F(AnyProblem, CheckFindsASmallestInputWithoutASuite) {
  EXPECT_EQ(counterexample_for("x % 2 == 0 && (i < 2 || x < 4)"), "3\n1 1 4\n");
  put(here_ / "mine.c", printing_if("!(x & 1)"));
  call("check p mine.c --budget 0.2 --report r.json");
}

TEST_F(AnyProblem, ExplainGroupsProgramsThatFailAlike) {
  call("generate p --out d --count 30 --profile any");
  put(here_ / "class/ann.c", printing_if("x == 2"));
  put(here_ / "class/bo.c", printing_if("x > 1"));
  put(here_ / "class/cy.c", printing_if("x % 4 == 2"));
  EXPECT_THAT(call("grade d --programs class --explain --report r.json"),
              HasSubstr("2 fail alike: ann.c, cy.c\n"));
  // The smallest, a lone 3, is a case of the dataset, which a student must not be shown.
  EXPECT_THAT(here_.read_json("r.json").at_pointer("/submissions/1/counterexample/input"),
              ::testing::AnyOf("2\n1 3\n", "2\n3 1\n"));
}

TEST_F(AnyProblem, CrashesAreAlikeOnlyIfTheirCauseIs) {
  call("generate p --out d --count 3");
  put(here_ / "class/ann.py", "[][0]\n");
  put(here_ / "class/bo.py", "print(x)\n");
  put(here_ / "class/cy.py", "a = []\na[1] = 0\n");
  EXPECT_THAT(call("grade d --programs class --explain --report r.json"),
              HasSubstr("2 fail alike: ann.py, cy.py\n"));
}

TEST_F(AnyProblem, TheOutputValidatorJudges) {
  // It asks only for the right count of numbers.
  add("output_validator/count.c",
      "#include <stdio.h>\nint main(int count, char** words) {\n  FILE* answer = fopen(words[2], "
      "\"r\");\n  int x, n = 0;\n"
      "  while (scanf(\"%d\", &x) == 1) ++n;\n  while (fscanf(answer, \"%d\", &x) == 1) --n;\n  "
      "return n == 0 ? 42 : 43;\n}\n");
  put(here_ / "mine.c", printing_if("x % 2 == 0 && (x = 9)"));
  call("check p mine.c --budget 0.2 --report r.json");
  EXPECT_EQ(counterexample_for("x == 2"), "1\n4\n");
}

TEST_F(AnyProblem, AGeneratorAndAValidatorProgramServeWithoutAGrammar) {
  fs::remove(here_ / "p/input_validators/list.ctd");
  add("input_validators/list.c", kListValidator);
  EXPECT_THAT(call("generate p --out d", 2), HasSubstr("generator"));
  add("generators/make.c",
      "#include <stdio.h>\n#include <stdlib.h>\nint main(int count, char** words) {\n  "
      "srand(atoi(words[1]));\n"
      "  printf(\"4\\n3 %d %d 3\\n\", rand() % 4 + 1, rand() % 4 + 1);\n}\n");
  call("generate p --out d --count 5");
  EXPECT_THAT(checked_inputs("d"), AllOf(SizeIs(5), Each(StartsWith("4\n3 "))));
  EXPECT_EQ(counterexample_for("x == 2"), "1\n4\n");
}

TEST_F(AnyProblem, AnExportHoldsAGrammarThatVerifyUses) {
  add("input_validators/any/run", "#!/bin/sh\nexit 42\n");
  call("generate p --out d --count 3");
  call("export d --format kattis --out legacy");
  EXPECT_EQ(here_.shell("legacy/input_validators/any/run").exit_code, 42);
  call("verify legacy --report r.json");
  put(here_ / "legacy/data/secret/bad.in", "1\n5\n");
  put(here_ / "legacy/data/secret/bad.ans", "");
  EXPECT_THAT(call("verify legacy --report r.json", 1), HasSubstr("bad.in:2:1: found '5'"));
}

TEST_F(AnyProblem, FaultsOfThePackageAreNoVerdicts) {
  put(here_ / "mine.c", printing_if("x % 2 == 0"));
  add("submissions/accepted/evens.c", printing_if("(__builtin_trap(), 1)"));
  EXPECT_THAT(call("check p mine.c --budget 0.2", 2),
              AllOf(HasSubstr("evens.c fails"), HasSubstr("the smallest is:\n1\n")));
  EXPECT_THAT(call("generate p --out d", 2), HasSubstr("evens.c fails"));
  add("input_validators/list.ctd", "INT(1, 4, n) NEWLINE\nASSERT(n * n == 2)\n");
  EXPECT_THAT(call("generate p --out d", 2), HasSubstr("list.ctd:2:1: no case could be drawn"));
  add("problem.yaml", "problem_format_version: 2025-09\ntype: interactive\n");
  add("output_validator/v.c", "int main(void) { return 42; }");
  EXPECT_THAT(call("suite p --out d", 2), HasSubstr("interactive"));
  EXPECT_FALSE(fs::exists(here_ / "d"));
}

}  // namespace
}  // namespace gridjudge::testing
