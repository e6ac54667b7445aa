#include <gmock/gmock.h>

#include "core/text/characters.hpp"
#include "package/open/open_problem.hpp"
#include "problem/problem.hpp"
#include "support/program.hpp"

namespace gridjudge::testing {
namespace {

std::vector<std::string> as_people_save_it(const std::string& clean) {
  const std::string windows = with_each_replaced(clean, "\n", "\r\n");
  return {windows,
          "\uFEFF" + windows,
          as_utf16(windows),
          with_each_replaced(clean, "\n", "\r"),
          with_each_replaced(clean, " ", "\t"),
          with_each_replaced(clean, " ", "\u00A0"),
          "\n" + with_each_replaced(clean, "\n", " \n\n"),
          clean.substr(0, clean.size() - 1),
          with_each_replaced(with_each_replaced(clean, "L", "l"), "D", "d")};
}

TEST(Solve, GivesTheOfficialAnswersHoweverTheInputIsSaved) {
  const Workspace work;
  for (const Problem& problem : native_problems()) {
    std::string inputs;
    std::string answers;
    for (const NamedCase& sample : problem.contents.samples()) {
      inputs += sample.input;
      answers += sample.answer;
    }
    const std::string slug(problem.slug);
    EXPECT_EQ(work.gridjudge({"solve", slug, "--engine", "reference"}, inputs).out, answers);
    for (const std::string& bytes : as_people_save_it(inputs)) {
      put(work / "뱀 게임/입력 1.txt", bytes);
      EXPECT_EQ(work.gridjudge({"solve", slug, "뱀 게임/입력 1.txt"}).out, answers) << bytes;
      EXPECT_EQ(work.shell("cat 뱀*/* | \"$0\" solve " + slug).out, answers) << bytes;
      EXPECT_EQ(work.gridjudge({"validate", slug, "뱀 게임/입력 1.txt"}).exit_code, 0);
    }
  }
}

TEST(Solve, StopsAtTheFirstInvalidCaseOnAnyThreadCount) {
  const Workspace work;
  std::string good;
  for (int i = 0; i < 60'000; ++i) good += "2\n0\n1\n9 D\n";  // Into the wall in second 2.
  put(work / "in", good + "2\n0\n1\n9 X\n" + good);
  for (const std::string command :
       {"\"$0\" solve snake in --threads 1 ", "\"$0\" solve snake in --threads 5 ",
        "cat in | \"$0\" solve snake"}) {
    const Outcome outcome = work.shell(command);
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_EQ(outcome.out, with_each_replaced(good, "0\n1\n9 D\n", ""));
    EXPECT_THAT(outcome.err, ::testing::HasSubstr(":240004:3: found 'X'"));
  }
}

TEST(Solve, RefusesJunkWithoutReadingItAll) {
  const Workspace work;
  for (const std::string command : {"solve", "validate"}) {
    const Outcome outcome = work.gridjudge({command, "17780", "/dev/zero"});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.err, ::testing::StartsWith("/dev/zero:1:1: found a NUL byte"));
  }
  EXPECT_EQ(work.gridjudge({"solve", "17780"}, " \n").err,
            "<stdin>:1:1: found an empty input, expected a case\n");
}

TEST(Validate, ReportsEachInvalidCaseOfFilesAndFolders) {
  const Workspace work;
  put(work / "tests/1.in", "2\n0\n1\n1 D\n");
  put(work / "tests/sub/2.in", "2\n0\n1\n1 D\r\n");
  put(work / "many", "1\n0\n1\n1 D\n2\n0\n1\n1 D\n2\n0\n1\n1 Q\n");
  EXPECT_EQ(work.gridjudge({"validate", "snake", "tests"}).out, "tests: 2 valid cases\n");
  const Outcome outcome = work.gridjudge({"validate", "snake", "tests", "many", "--strict"});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_EQ(outcome.out, "tests: 1 of 2 cases invalid\nmany: 2 of 3 cases invalid\n");
  EXPECT_THAT(outcome.err,
              ::testing::ContainsRegex("tests/sub/2.in:4:4: .*many:1:1: .*many:12:3: "));
}

}  // namespace
}  // namespace gridjudge::testing
