#include "cli/packages.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using GradePackage = DoublingPackage;

/// Any even number that is no smaller than the answer is right.
constexpr const char* kLenientValidator = R"(
import sys
answer, words = int(open(sys.argv[2]).read()), sys.stdin.read().split()
if words == ['crash']: sys.exit('the key is %d' % (answer * 1111))
if len(words) == 1 and int(words[0]) >= answer and int(words[0]) % 2 == 0:
    if sys.argv[4:]: open(sys.argv[3] + sys.argv[4], 'w').write(str(answer / int(words[0])))
    sys.exit(42)
open(sys.argv[3] + 'judgemessage.txt', 'w').write('the key is %d' % (answer * 1111))
open(sys.argv[3] + 'teammessage.txt', 'w').write('think bigger')
sys.exit(43)
)";

TEST_F(GradePackage, StatedLimitsHaveNoAllowanceButOptionsDo) {
  add("problem.yaml", "limits: {memory: 300, output: 2}");
  hand_in("a.py", kDoubles);
  EXPECT_EQ(grade(), "AC");
  EXPECT_EQ(report_.at_pointer("/submissions/0/limits"),
            json::value({{"time_seconds", 5}, {"memory_mb", 300}, {"output_mb", 2}}));
  EXPECT_EQ(grade("--time-limit 1"), "AC");
  EXPECT_EQ(number_at("/submissions/0/limits/time_seconds"), 1 * 3 + 2);
  EXPECT_EQ(number_at("/submissions/0/limits/memory_mb"), 300);
}

TEST_F(GradePackage, StandardErrorCountsOnlyTowardAnOutputLimitThatThePackageStates) {
  hand_in("a.py", std::string("import sys\nsys.stderr.write('x' * (20 << 20))\n") + kDoubles);
  EXPECT_EQ(grade(), "AC");
  add("problem.yaml", "limits: {output: 2}");
  EXPECT_EQ(grade(), "OLE");
}

TEST_F(GradePackage, OurOwnExportKeepsBaekjoonsAllowances) {
  put(here_ / "d/1.in", "3\n0\n1\n9 D\n");
  put(here_ / "d/1.ans", "3\n");
  ASSERT_EQ(
      here_.gridjudge({"export", "d", "--problem", "snake", "--format", "kattis", "--out", "snake"})
          .exit_code,
      0);
  hand_in("a.py", "print(0)");
  EXPECT_EQ(call("grade snake --programs class", 0), "WA");
  EXPECT_EQ(number_at("/submissions/0/limits/time_seconds"), 1 * 3 + 2);
}

TEST_F(GradePackage, AMissingTimeLimitIsInferredAndPrinted) {
  fs::remove(here_ / "p/.timelimit");
  hand_in("a.py", kDoubles);
  EXPECT_EQ(grade("", 2), "no report");
  EXPECT_THAT(outcome_.err, HasSubstr("give --time-limit"));

  // It spends 0.31 s of CPU however fast the machine is, and 0.31 × 10 rounds up to 6.
  add("problem.yaml",
      std::string(kNew) + "limits: {time_resolution: 3, time_multipliers: {ac_to_time_limit: 10}}");
  add("submissions/accepted/slow.py",
      std::string("import time\nwhile time.process_time() < 0.31: pass\n") + kDoubles);
  add("submissions/accepted/other.hs", "main = return ()");
  EXPECT_EQ(grade(), "AC");
  EXPECT_EQ(number_at("/submissions/0/limits/time_seconds"), 6);
  EXPECT_THAT(outcome_.out, HasSubstr("6 s, inferred: accepted/slow.py takes"));
  EXPECT_THAT(outcome_.err, HasSubstr("other.hs was not run"));
}

TEST_F(GradePackage, TheDefaultValidatorTakesItsFlagsByGroup) {
  add_case("secret/words/1", "0\n", "\uFEFFZero\r\n");
  add("data/secret/testdata.yaml", "output_validator_flags: float_tolerance 0.01");
  hand_in("a.py", "n = int(input())\nprint(2 * n if n == 1 else 2.001 * n or 'ZERO')");
  hand_in("b.py", "n = int(input())\nprint(2.001 * n or 'zero')");
  EXPECT_EQ(grade(), "AC WA");
  EXPECT_EQ(number_at("/submissions/1/passed"), 3);
  EXPECT_EQ(grade("--float-tolerance 0.1"), "AC AC");
  put(here_ / "answers.txt", as_utf16("2\r\n6.01\r\n10\r\nzero\r\n"));
  EXPECT_EQ(call("grade p --outputs answers.txt", 0), "AC");
  add("data/secret/testdata.yaml", "output_validator_flags: float_tolerence 0.01");
  EXPECT_EQ(grade("", 2), "no report");
  EXPECT_THAT(outcome_.err,
              HasSubstr("testdata.yaml:1:25: the package asks for the flag 'float_tolerence'"));
}

TEST_F(GradePackage, OnlyTheLegacyFormatTakesHexadecimalNumbers) {
  put(here_ / "answers.txt", "0x1p1\n6\n0xA\n");
  const std::string grading = "grade p --outputs answers.txt --float-tolerance 0.01";
  EXPECT_EQ(call(grading, 0), "AC");
  add("problem.yaml", kNew);
  EXPECT_EQ(call(grading, 0), "WA");
}

TEST_F(GradePackage, AnExtraTokenIsNoFurtherDigitOfTheLastNumber) {
  add("data/secret/2.ans", "10.0");
  put(here_ / "answers.txt", "2\n6\n10.0 0\n");
  EXPECT_EQ(call("grade p --outputs answers.txt --float-tolerance 0.01", 0), "WA");
}

TEST_F(GradePackage, ItsValidatorJudgesAndKeepsTheJudgesMessageFromStudents) {
  add("problem.yaml", "validation: custom");
  add("output_validators/v.py", kLenientValidator);
  hand_in("a.py", "print(100)");
  hand_in("b.py", "print(4)");
  hand_in("c.py", "print('crash')");
  hand_in("d.py", "print('crash')\nexit(1)");
  EXPECT_EQ(grade("", 3), "AC WA IE RE");
  EXPECT_EQ(report_.at_pointer("/submissions/1/first_failure/judge_message"), "the key is 6666");
  EXPECT_EQ(report_.at_pointer("/submissions/1/first_failure/team_message"), "think bigger");
  EXPECT_THAT(outcome_.err, HasSubstr("the key is 2222"));
  const std::string shown =
      here_.shell("\"$0\" report r.json --format gradescope --reveal --out g; cat g/*/*").out;
  EXPECT_THAT(shown, HasSubstr("think bigger"));
  EXPECT_THAT(shown, Not(HasSubstr("the key")));
}

TEST_F(GradePackage, AValidatorsAnswerFileIsInNoReport) {
  add("problem.yaml", "validation: custom");
  add("output_validators/v.py", "exit(43)");
  for (const char* name : {"sample/1", "secret/1", "secret/2"}) add_case(name, "1\n", "sesame\n");
  hand_in("a.py", "print(1)");
  hand_in("b.py", "exit(1)");
  put(here_ / "outputs/a/data/secret/1.out", "1\n");
  put(here_ / "outputs/b.txt", "1\n1\n1\n");
  EXPECT_EQ(grade(), "WA RE");
  EXPECT_THAT(contents(here_ / "r.json"), Not(HasSubstr("sesame")));
  EXPECT_EQ(call("grade p --outputs outputs", 0), "WA WA");
  EXPECT_THAT(contents(here_ / "r.json"), Not(HasSubstr("sesame")));
  EXPECT_THAT(outcome_.out, HasSubstr("case data/sample/1: got nothing"));
}

TEST_F(GradePackage, WhatACheckerRejectsIsNotExplainedByTheProblemsAnswers) {
  put(here_ / "v.py", kLenientValidator);
  put(here_ / "t/1.in", "3\n0\n1\n9 D\n");
  put(here_ / "t/1.ans", "3\n");
  hand_in("a.py", "print(2)");
  EXPECT_EQ(call("grade t --problem snake --programs class --checker v.py --explain", 0), "WA");
  EXPECT_TRUE(report_.at_pointer("/submissions/0/counterexample").is_null());
  EXPECT_THAT(outcome_.err, HasSubstr("nothing is explained"));
}

TEST_F(GradePackage, AnUnknownLanguageLeavesNothingBehind) {
  hand_in("a.py", kDoubles);
  EXPECT_EQ(here_.gridjudge({"grade", "p", "--programs", "class", "--language", "cobol"}).exit_code,
            2);
  EXPECT_FALSE(fs::exists(here_ / "results"));
}

TEST_F(GradePackage, ASubmissionCannotSeeTheValidatorsFiles) {
  add("problem.yaml", std::string(kNew) + "type: interactive");
  add("output_validator/v.py", "import sys\nsys.exit(42 if input() == '[] []' else 43)");
  hand_in("a.py",
          "import glob\n"
          "print(glob.glob('/*/*.ans') + glob.glob('/*/v.py') + glob.glob('/*/feedback'),\n"
          "      [p for p in glob.glob('/proc/*/cmdline') if 'feedback/' in open(p).read()])");
  EXPECT_EQ(grade(), "AC");
}

TEST_F(GradePackage, AValidatorThatDoesNotBuildIsIeAndAChangedOneIsNotResumed) {
  add("problem.yaml", kNew);
  add("output_validator/build", "echo 'exit 42' > run\n");
  hand_in("a.py", "pass");
  EXPECT_EQ(grade(), "AC");
  add("output_validator/run", "exit 42\n");
  add("output_validator/build", "echo 'exit 43' > run\n");
  EXPECT_EQ(grade("--resume"), "WA");
  add("output_validator/build", "no-such-compiler\n");
  EXPECT_EQ(grade("--resume", 3), "IE");
  EXPECT_THAT(outcome_.err, HasSubstr("output_validator could not be built"));
}

TEST_F(GradePackage, AValidatorScoresTheCases) {
  add("problem.yaml", std::string(kNew) + "type: scoring");
  add("data/secret/test_group.yaml", "output_validator_args: [score_multiplier.txt]");
  add("output_validator/v.py", kLenientValidator);
  hand_in("a.py", kDoubles);
  hand_in("b.py", "print(20)");
  hand_in("c.py", "print(6)");
  EXPECT_EQ(grade(), "AC:100 AC:40 WA:50");  // 50 × 6/20 + 50 × 10/20 = 40
  EXPECT_EQ(grade("--resume"), "AC:100 AC:40 WA:50");
  EXPECT_THAT(here_.shell("\"$0\" report r.json --format csv --out r.csv; cat r.csv").out,
              HasSubstr("\"b.py\",\"\",\"AC\",3,3,40,"));
  EXPECT_EQ(grade("--stop-on-fail"), "AC:100 AC:40 WA:50");
}

TEST_F(GradePackage, InAnInteractiveProblemWhoeverFailsFirstDecides) {
  add("problem.yaml", "validation: custom interactive");
  add(".timelimit", "1\n");
  add("output_validators/v.py",
      "import sys\n"
      "print(open(sys.argv[1]).read(), end='', flush=True)\n"
      "sys.exit(42 if sys.stdin.readline() == open(sys.argv[2]).read() else 43)");
  for (const char* name : {"1.in", "1.ans", "2.in", "2.ans"})
    fs::remove(here_ / "p/data/secret" / name);
  hand_in("a.py", kDoubles);
  hand_in("b.py", "print(7, flush=True)\ninput()\ninput()");
  hand_in("c.py", "print(7, flush=True)\nwhile True: pass");
  hand_in("d.py", "input()\n1 / 0");
  hand_in("e.py", "input()\ninput()");
  hand_in("f.py", "print(2, flush=True)\nimport sys\nsys.stdin.read()\nexit(1)");
  EXPECT_EQ(grade(), "AC WA WA RE TLE RE");
  EXPECT_THAT(outcome_.out, HasSubstr("flush"));
  EXPECT_EQ(call("grade p --outputs class", 2), "no report");
}

TEST_F(GradePackage, EachPassIsAFreshRunButTheValidatorRemembers) {
  add("problem.yaml", std::string(kNew) + "type: multi-pass");
  add("output_validator/v.py", R"(
import os, sys
said, note = sys.stdin.read(), sys.argv[3] + 'note'
if said == 'again\n' or not os.path.exists(note):
    open(note, 'w').write(open(sys.argv[1]).read())
    open(sys.argv[3] + 'nextpass.in', 'w').write('decode ' + said)
    sys.exit(42)
sys.exit(42 if said == open(note).read() else 43)
)");
  hand_in("a.py",
          "w = input().split()\nprint(int(w[1]) - 7 if w[0] == 'decode' else int(w[0]) + 7)");
  hand_in("b.py",
          "import os\nw = input()\nif w.isdigit(): open('kept', 'w').write(w)\n"
          "print(open('kept').read() if os.path.exists('kept') and not w.isdigit() else 0)");
  hand_in("c.py", "print('again')");
  EXPECT_EQ(grade("", 3), "AC WA IE");
  EXPECT_THAT(outcome_.err, HasSubstr("asked for more than 2 passes"));
}

TEST_F(GradePackage, LanguagesCodeSizeAndArgumentsFollowThePackage) {
  add("problem.yaml", std::string(kNew) + "languages: [python3]\nlimits: {code: 1}");
  add("data/test_group.yaml", "args: ['2']");
  hand_in("a.py", "import sys\nprint(int(sys.argv[1]) * int(input()))");
  hand_in("b.py", kDoubles + std::string(1024, '#'));
  hand_in("c.js", "console.log(2)");
  EXPECT_EQ(grade(), "AC CE CE");
  EXPECT_THAT(outcome_.out, HasSubstr("the problem allows only python3"));
}

TEST_F(GradePackage, APlainFolderTakesAToleranceOrAChecker) {
  put(here_ / "v.py", kLenientValidator);
  put(here_ / "t/1.in", "1\n");
  put(here_ / "t/1.ans", "2\n");
  hand_in("a.py", "print(4)");
  hand_in("b.py", "print(1)");
  const std::string plain = "grade t --programs class --time-limit 2 ";
  EXPECT_EQ(call(plain, 0), "WA WA");
  EXPECT_EQ(call(plain + "--float-tolerance 0.5", 0), "WA AC");
  EXPECT_EQ(call(plain + "--checker v.py", 0), "AC WA");
  put(here_ / "four.txt", "4\n");
  EXPECT_EQ(call("grade t --outputs four.txt --checker v.py", 0), "AC");
  EXPECT_EQ(call(plain + "--checker absent.py", 2), "no report");
}

}  // namespace
}  // namespace gridjudge::testing
