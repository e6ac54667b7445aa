#include <gmock/gmock.h>

#include "core/files/file.hpp"
#include "core/text/characters.hpp"
#include "support/program.hpp"
#include "support/sandbox.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;

/// The right program of tests/fixtures/mistakes, with the mistake of that name if there is one.
std::string snake_program(std::string_view mistake = "") {
  const fs::path folder = source_path("tests/fixtures/mistakes");
  std::string code = contents(folder / "snake.c");
  const json::value table = read_json_file(folder / "snake.json", kMiB);
  for (const JsonField& edit : JsonField(table, "snake.json").items()) {
    if (edit["name"].string() != mistake) continue;
    code = with_each_replaced(code, edit["replace"].string(), edit["with"].string());
  }
  return code;
}

class Check : public ::testing::Test {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_SANDBOX();
    workspace.share_cache();
  }

  Outcome run(std::vector<std::string> words) {
    words.insert(words.end(), {"--report", "report.json", "--cache", "cache"});
    Outcome outcome = workspace.gridjudge(words);
    if (fs::exists(workspace.path() / "report.json")) report = workspace.read_json("report.json");
    return outcome;
  }

  Outcome check(const std::string& code) {
    put(workspace.path() / "뱀 1.c", code);
    return run({"check", "snake", "뱀 1.c", "--budget", "0.2"});
  }

  std::string text_at(std::string_view pointer) const {
    return std::string(report.at_pointer(pointer).as_string());
  }

  Workspace workspace;
  json::value report;
};

TEST_F(Check, APassSaysHowManyCasesWereTried) {
  const Outcome outcome = check(snake_program());
  EXPECT_EQ(outcome.exit_code, 0) << outcome;
  EXPECT_THAT(outcome.out, HasSubstr("AC: 뱀 1.c passed all "));
  EXPECT_EQ(text_at("/verdict"), "AC");
  EXPECT_GT(report.at("cases_tried").as_int64(), report.at("suite_cases").as_int64());
  EXPECT_FALSE(report.as_object().contains("counterexample"));
}

TEST_F(Check, AFailureIsShrunkAndDiagnosed) {
  const Outcome outcome = check(snake_program("swaps-left-and-right"));
  EXPECT_EQ(outcome.exit_code, 1) << outcome;
  EXPECT_THAT(outcome.out, HasSubstr("That is swaps-left-and-right."));
  EXPECT_EQ(text_at("/verdict"), "WA");
  EXPECT_EQ(text_at("/diagnosis/fault"), "swaps-left-and-right");
  // On the smallest board a left turn hits the wall in second 2, and a right turn in second 3.
  const bool turns_left = text_at("/counterexample/input") == "2\n0\n1\n1 L\n";
  EXPECT_EQ(text_at("/counterexample/input"), turns_left ? "2\n0\n1\n1 L\n" : "2\n0\n1\n1 D\n");
  EXPECT_EQ(text_at("/counterexample/expected"), turns_left ? "2" : "3");
  EXPECT_EQ(text_at("/counterexample/actual"), turns_left ? "3" : "2");
}

TEST_F(Check, ALookalikeOfAKnownMistakeIsUnknown) {
  for (const char* mistake : {"starts-downwards", "ignores-first-apple"}) {
    EXPECT_THAT(check(snake_program(mistake)).out, HasSubstr("Likely mistake: unknown")) << mistake;
    EXPECT_TRUE(report.at("diagnosis").is_null());
  }
}

TEST_F(Check, ACrashIsShownWithItsSignal) {
  EXPECT_THAT(check(snake_program("aborts-on-a-left-turn")).out, HasSubstr("the program aborts"));
  EXPECT_THAT(text_at("/counterexample/message"), HasSubstr("SIGABRT"));
  EXPECT_EQ(text_at("/counterexample/verdict"), "RE");
  EXPECT_EQ(text_at("/counterexample/input"), "2\n0\n1\n1 L\n");
}

TEST_F(Check, UndefinedBehaviourIsAWarningThatLeavesAPassAlone) {
  // The last element of one row lies where the next row starts.
  const Outcome outcome = check(with_each_replaced(
      snake_program(), "  scanf(\"%d\", &l);", "  grid[0][n + 3] = EMPTY;\n  scanf(\"%d\", &l);"));
  EXPECT_EQ(outcome.exit_code, 0) << outcome;
  EXPECT_THAT(outcome.out, HasSubstr("Undefined behaviour at 뱀 1.c:33: an index is outside"));
  EXPECT_EQ(text_at("/verdict"), "AC");
  EXPECT_EQ(text_at("/locations/0/kind"), "undefined-behaviour");
  EXPECT_EQ(text_at("/locations/0/text"), "grid[0][n + 3] = EMPTY;");
  EXPECT_THAT(text_at("/locations/0/input"), ::testing::StartsWith("100\n0\n1\n"));
}

TEST_F(Check, FixShowsADiffAndLeavesTheSourceAlone) {
  const std::string code = snake_program("starts-downwards");
  EXPECT_THAT(check(code).out, HasSubstr("check --fix"));
  const Outcome outcome = run({"check", "snake", "뱀 1.c", "--budget", "0.2", "--fix"});
  EXPECT_EQ(outcome.exit_code, 1) << outcome;
  EXPECT_EQ(text_at("/verdict"), "WA");
  EXPECT_EQ(text_at("/locations/0/kind"), "fix");
  EXPECT_EQ(text_at("/locations/0/diff"),
            "--- 뱀 1.c\t\n+++ 뱀 1.c\t\n@@ -11,1 +11,1 @@\n"
            "-  int r = 1, c = 1, d = 1, tail = 0, next = 0;\n"
            "+  int r = 1, c = 1, d = 0, tail = 0, next = 0;\n");
  EXPECT_EQ(contents(workspace.path() / "뱀 1.c"), code);

  EXPECT_THAT(run({"check", "snake", "뱀 1.c", "--fix-budget", "0"}).out,
              HasSubstr("a larger --fix-budget tries more"));
}

TEST_F(Check, AnAddedLanguageNamesTheAuthorsFileAndIsOfferedNoFix) {
  put(workspace.path() / "l.json", R"({"perl": {"extensions": [".pl"], "run": ["perl", "{source}"],
      "crash_signs": [" line "], "line_marks": [" line "]}})");
  put(workspace.path() / "mine.pl", "my $n = <STDIN>;\nprint 1 / ($n - $n);\n");
  const Outcome outcome = run({"check", "snake", "mine.pl", "--languages", "l.json"});
  EXPECT_EQ(text_at("/locations/0/message"),
            "Illegal division by zero at mine.pl line 2, <STDIN> line 1.");
  EXPECT_THAT(outcome.out, ::testing::Not(HasSubstr("--fix")));
}

TEST_F(Check, FixTriesTheSameEditsOnAnyCountOfThreads) {
  put(workspace.path() / "a.c", snake_program("no-body-test"));
  const auto search = [&](const std::string& threads) {
    run({"check", "snake", "a.c", "--fix-budget", "0.05", "--threads", threads});
    return report.at("fix_search");
  };
  const json::value alone = search("1");
  EXPECT_GT(alone.at("tried").to_number<int>(), 0);
  EXPECT_LT(alone.at("tried").to_number<int>(), alone.at("edits").to_number<int>());
  EXPECT_EQ(search("4"), alone);
}

TEST_F(Check, FixSaysSoIfNoEditMendsIt) {
  put(workspace.path() / "a.c", snake_program("no-body-test"));
  EXPECT_THAT(run({"check", "snake", "a.c", "--fix"}).out, HasSubstr("None of "));
  EXPECT_TRUE(report.at("locations").as_array().empty());
}

TEST_F(Check, FixWorksForAPackage) {
  put(workspace.path() / "sum/problem.yaml", "name: Sum\n");
  put(workspace.path() / "sum/input_validators/a.ctd", "INT(1, 99) SPACE INT(1, 99) NEWLINE\n");
  put(workspace.path() / "sum/submissions/accepted/a.c",
      "#include <stdio.h>\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", a + b); "
      "}");
  put(workspace.path() / "a.py", "a, b = map(int, input().split())\nprint(a - b)\n");
  const Outcome outcome =
      run({"check", "./sum", "a.py", "--budget", "0.2", "--time-limit", "1", "--fix"});
  EXPECT_THAT(outcome.out, HasSubstr("-print(a - b)\n+print(a + b)\n")) << outcome;
}

TEST_F(Check, TheStepOfTheMistakeIsShown) {
  EXPECT_THAT(check(snake_program("tail-moves-first")).out,
              ::testing::ContainsRegex("The right game: The head runs [a-z]+ into the tail.*\n"
                                       " +With the mistake: The snake moves"));
}

TEST_F(Check, SamsungsAnswerFormatIsNotCalledDebugOutput) {
  const Outcome outcome =
      check(with_each_replaced(snake_program(), "printf(\"%d", "printf(\"#1 %d"));
  EXPECT_THAT(outcome.out, HasSubstr("Samsung"));
  EXPECT_THAT(outcome.out, ::testing::Not(HasSubstr("unknown")));
}

TEST_F(Check, AStackTraceKeepsItsTabs) {
  EXPECT_THAT(
      check("#include <stdio.h>\nint main(void) { fputs(\"a\\n\\tat b\", stderr); return 1; }").out,
      HasSubstr("\tat b\n"));
}

TEST_F(Check, OutputCannotSteerTheTerminal) {
  const Outcome outcome = check("#include <stdio.h>\nint main(void) { puts(\"\\033[2J\\377\"); }");
  EXPECT_EQ(outcome.exit_code, 1) << outcome;
  EXPECT_EQ(outcome.out.find_first_of("\033\377"), std::string::npos);
}

TEST_F(Check, AFailedBuildIsCE) {
  const Outcome outcome = check("int main(void) { return undeclared; }");
  EXPECT_EQ(outcome.exit_code, 1) << outcome;
  EXPECT_THAT(outcome.out, HasSubstr("undeclared"));
  EXPECT_EQ(text_at("/verdict"), "CE");
}

TEST_F(Check, AMissingSourceIsABadCall) {
  const Outcome outcome = run({"check", "snake", "absent.cpp"});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("absent.cpp"));
  EXPECT_TRUE(report.is_null());
}

TEST_F(Check, GradeExplainsEachFailureAndCountsTheMistakes) {
  const fs::path folder = workspace.path() / "class";
  put(folder / "1-right.c", snake_program());
  put(folder / "2-broken.c", "int main(void) {");
  put(folder / "3-one-short.c", snake_program("last-second-not-counted"));
  put(folder / "4-late.c", snake_program("turns-late"));
  put(folder / "5-late-too.c", snake_program("turns-late"));
  put(folder / "6-lucky.c", with_each_replaced(snake_program(), "grid[1][1] = BODY;",
                                               "grid[1][1] = BODY, grid[0][n + 3] = 0;"));
  const Outcome outcome = run({"grade", source_path("datasets/suites/3190"), "--problem", "snake",
                               "--programs", "class", "--explain"});
  EXPECT_EQ(outcome.exit_code, 0) << outcome;
  EXPECT_THAT(outcome.out, HasSubstr("2  turns-late"));
  EXPECT_FALSE(report.at_pointer("/submissions/0").as_object().contains("counterexample"));
  EXPECT_TRUE(report.at_pointer("/submissions/1/counterexample").is_null());
  EXPECT_EQ(text_at("/submissions/2/diagnosis/fault"), "last-second-not-counted");
  EXPECT_EQ(report.at_pointer("/submissions/3/counterexample/tokens"), 5);
  EXPECT_EQ(text_at("/submissions/5/locations/0/file"), "6-lucky.c");
  EXPECT_THAT(outcome.out, HasSubstr("Undefined behaviour for 6-lucky.c: 6-lucky.c:13"));
  ASSERT_EQ(report.at("common_mistakes").as_array().size(), 2);
  EXPECT_EQ(text_at("/common_mistakes/0/fault"), "turns-late");
  EXPECT_EQ(report.at_pointer("/common_mistakes/0/count"), 2);
}

TEST(Explain, OutputsAreDiagnosedFromTheirAnswers) {
  const Workspace workspace;
  const Outcome outcome = workspace.shell(R"("$0" generate snake --profile any --count 30 --out data
      awk '{ print $1 - 1 }' data/answers.txt > short.txt
      "$0" grade data --outputs short.txt --explain --report report.json)");
  ASSERT_EQ(outcome.exit_code, 0) << outcome;
  EXPECT_EQ(workspace.read_json("report.json").at_pointer("/submissions/0/diagnosis/fault"),
            "last-second-not-counted");
}

TEST(Explain, ACheckReportOfTheFirstFormatStillRenders) {
  const Workspace workspace;
  const Outcome outcome =
      workspace.gridjudge({"report", source_path("tests/fixtures/v1/check.json"), "--format",
                           "html", "--out", "page.html"});
  ASSERT_EQ(outcome.exit_code, 0) << outcome;
  EXPECT_THAT(contents(workspace.path() / "page.html"), HasSubstr("tail-moves-first"));
}

TEST(Explain, NeedsToKnowTheProblem) {
  const Workspace workspace;
  put(workspace.path() / "data/1.in", "1\n");
  put(workspace.path() / "data/1.ans", "1\n");
  put(workspace.path() / "answers.txt", "2\n");
  const Outcome outcome =
      workspace.gridjudge({"grade", "data", "--outputs", "answers.txt", "--explain"});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("give --problem"));
}

}  // namespace
}  // namespace gridjudge::testing
