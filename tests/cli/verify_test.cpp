#include "cli/packages.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

class Verify : public DoublingPackage {
 protected:
  Verify() {
    add("input_validators/small.py",
        "import re, sys\n"
        "text = sys.stdin.buffer.read()\n"
        "if not re.fullmatch(b'[0-9]\\n', text) or text[:1].decode() in sys.argv: sys.exit('no "
        "digit')\n"
        "sys.exit(42)");
    add("submissions/accepted/a.py", kDoubles);
  }
  std::string verify(int exit_code, const std::string& more = "") {
    return call("verify p " + more, exit_code);
  }
};

TEST_F(Verify, ASoundPackagePassesWithATableAndTheMargin) {
  add(".timelimit", "0.5\n");
  add("submissions/wrong_answer/w.py", "print(2)");
  add("submissions/run_time_error/r.py", "print(2 // (int(input()) == 1))");
  add("submissions/time_limit_exceeded/t.py",
      "while input() == '3':\n  while True: pass\nprint(2)");
  add("input_validators/grammar.ctd", "INT(1, 5) NEWLINE");
  add("input_validators/rules.viva", "");
  EXPECT_EQ(verify(0), "AC RE TLE WA");
  EXPECT_THAT(outcome_.out, ContainsRegex("ok +wrong_answer/w.py +WA +WA +[0-9.]+ s +\\. WW\n"));
  EXPECT_THAT(outcome_.out, ContainsRegex("t.py +TLE +TLE +[0-9.]+ s +\\. T-\n"));
  EXPECT_THAT(outcome_.out, HasSubstr("Fastest too slow: time_limit_exceeded/t.py on secret/1"));
  EXPECT_THAT(outcome_.err, HasSubstr("there is no statement"));
  EXPECT_THAT(outcome_.err, HasSubstr("rules.viva was not run"));
  EXPECT_EQ(report_.at("kind"), "verify");
  for (const char* format : {"html", "csv", "junit"}) {
    ASSERT_EQ(here_.gridjudge({"report", "r.json", "--format", format, "--out", format}).exit_code,
              0);
    EXPECT_THAT(contents(here_ / format), HasSubstr("w.py"));
  }
  EXPECT_THAT(contents(here_ / "junit"), Not(HasSubstr("<failure")));
}

TEST_F(Verify, ASubmissionThatBeliesItsFolderIsAnError) {
  for (const char* version : {"", kNew}) {
    add("problem.yaml", version);
    add("submissions/wrong_answer/right.py", kDoubles);
    add("submissions/accepted/b.py", "print(2)");
    add("submissions/accepted/c.py", "(");
    EXPECT_EQ(verify(1), "AC WA CE AC");
    EXPECT_EQ(report_.at("errors").as_array().size(), 3);
    EXPECT_THAT(outcome_.out, HasSubstr("Error: submissions/accepted/b.py: it got WA on secret/1"));
    EXPECT_THAT(outcome_.out, HasSubstr("Error: submissions/wrong_answer/right.py: it got"));
  }
}

TEST_F(Verify, SubmissionsThatCannotBeRunGetOneWarningForEachCause) {
  add("submissions/accepted/b.hs", "main = print 2");
  add("submissions/accepted/old.py", "#!/usr/bin/python2\nprint 2");
  add("submissions/wrong_answer/c.adb", "puts 2");
  EXPECT_EQ(verify(0), "AC");
  EXPECT_THAT(outcome_.err,
              HasSubstr("submissions/accepted/b.hs, wrong_answer/c.adb were not run"));
  EXPECT_THAT(outcome_.err, HasSubstr("submissions/accepted/old.py was not run"));
  EXPECT_THAT(outcome_.out, HasSubstr("default validator.\nThe time limit is 5 s"));
}

TEST_F(Verify, InvalidInputsAreNamed) {
  add_case("secret/3", "4\r\n", "8\n");
  add("data/secret/testdata.yaml", "input_validator_flags: 5");
  verify(1);
  EXPECT_THAT(outcome_.out,
              HasSubstr("p/data/secret/2.in: small.py does not accept it: exit code 1\nno digit"));
  EXPECT_THAT(outcome_.out, ContainsRegex("3.in: small.py does not accept it.*it has CRLF"));
  EXPECT_EQ(report_.at("errors").as_array().size(), 2);
}

TEST_F(Verify, TheOutputValidatorChecksStoredAnswersAndIsChecked) {
  add("problem.yaml", kNew);
  add("output_validator/v.py",
      "import sys\nsys.exit(42 if int(input()) == 2 * int(open(sys.argv[1]).read()) else 43)");
  add("data/invalid_input/long.in", "10\n");
  add_case("invalid_output/odd", "1\n", "2\n");
  add("data/invalid_output/odd.out", "3\n");
  EXPECT_EQ(verify(0), "AC");
  add("data/secret/2.ans", "11\n");
  add("data/invalid_input/fine.in", "1\n");
  add("data/invalid_output/odd.out", "2\n");
  EXPECT_EQ(verify(1), "AC");
  EXPECT_THAT(outcome_.out, HasSubstr("secret/2.ans: the output validator rejects it"));
  EXPECT_THAT(outcome_.out, HasSubstr("fine.in: no input validator rejects it"));
  EXPECT_THAT(outcome_.out, HasSubstr("odd.out: the output validator accepts it"));
}

TEST_F(Verify, AProgramsFolderMayLinkToItsFiles) {
  add("problem.yaml", kNew);
  add("common/accept.h", "#define ACCEPT 42\n");
  add("common/main.c", "#include \"accept.h\"\nint main(void) { return ACCEPT; }\n");
  fs::create_directories(here_ / "p/input_validators/linked");
  for (const std::string name : {"accept.h", "main.c"})
    fs::create_symlink("../../common/" + name, here_ / "p/input_validators/linked" / name);
  EXPECT_EQ(verify(0), "AC");
}

TEST_F(Verify, SubmissionsYamlAddsRulesAndAnEntryPoint) {
  add("problem.yaml", std::string(kNew) + "type: scoring\nconstants: {two: 2}");
  add("submissions/half/h.py", "print(min(6, {{two}} * int(input())))");
  add("submissions/half/two/main.py", "print(0)");
  add("submissions/half/two/start.py", "print(min(6, 2 * int(input())))");
  const std::string rules = "half: {score: 50}\nhalf/two: {entrypoint: start.py}\n";
  add("submissions/submissions.yaml", rules + "half/{h,i}.py:\n  secret/*2: {permitted: [WA]}");
  EXPECT_EQ(verify(0), "AC:100 WA:50 WA:50");
  add("submissions/submissions.yaml",
      rules + "half/*.py:\n  secret: {score: [60, 99], message: x}");
  verify(1);
  EXPECT_THAT(outcome_.out, HasSubstr("h.py: it scored 50 in secret, expected 60 to 99"));
  EXPECT_THAT(outcome_.out, HasSubstr("h.py: no message for the judge has 'x'"));
}

TEST_F(Verify, APartialSolutionMustNotGetTheFullScore) {
  add("problem.yaml", "type: scoring");
  add("data/testdata.yaml", "on_reject: continue\ngrader_flags: always_accept\nrange: 0 3");
  add("submissions/partially_accepted/p.py", "print(2)");
  EXPECT_EQ(verify(0), "AC:3 AC:1");
  add("submissions/partially_accepted/p.py", kDoubles);
  verify(1);
  EXPECT_THAT(outcome_.out, HasSubstr("p.py: it got the full score"));
}

TEST_F(Verify, NeedsAPackageWithASolution) {
  fs::remove(here_ / "p/.timelimit");
  EXPECT_EQ(verify(0), "AC");
  EXPECT_THAT(outcome_.out, HasSubstr("inferred"));
  fs::remove(here_ / "p/submissions/accepted/a.py");
  verify(1);
  EXPECT_THAT(outcome_.out, HasSubstr("submissions/accepted has no solution"));
  EXPECT_EQ(call("verify p/data", 2), "no report");
  EXPECT_THAT(outcome_.err, HasSubstr("not a package"));
}

}  // namespace
}  // namespace gridjudge::testing
