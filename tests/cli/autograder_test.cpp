// The scripts of a Gradescope autograder, and the total time that keeps them inside its deadline.

#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;

/// A hundred cases, whose answer is their input.
class Autograder : public ::testing::Test {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_SANDBOX();
    for (int number = 1; number <= 100; ++number) {
      for (const char* extension : {"in", "ans"})
        put(here / fmt::format("data/{}.{}", number, extension), fmt::format("{}\n", number));
    }
  }

  /// The options are those that `export` would write. The program under test takes the place of
  /// the bundle, which has a test of its own.
  Outcome run_autograder(std::string_view gridjudge = "\"$0\"") const {
    put(here / "source/options.sh", "grade_options=(--time-limit 0.2)\ntotal_seconds=6\n");
    return here.shell(
        fmt::format("mkdir results source/gridjudge && mv data source/tests && ln -s {} "
                    "source/gridjudge/gridjudge && AUTOGRADER_FOLDER=$PWD bash {}",
                    gridjudge, source_path("src/jobs/autograder/run_autograder.sh").string()));
  }

  Workspace here;
};

TEST_F(Autograder, AProgramThatLoopsGetsItsScore) {
  put(here / "submission/a.c",
      "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); while (n > 10); "
      "printf(\"%d\", n); }");
  const Outcome outcome = run_autograder();
  EXPECT_EQ(outcome.exit_code, 0) << outcome;
  EXPECT_EQ(here.read_json("results/results.json").at("score").to_number<double>(), 10);
  const json::value row = here.read_json("results/gridjudge.json").at("submissions").at(0);
  EXPECT_EQ(row.at_pointer("/cases/verdicts"), "10A90T");
  // Ninety cases share less than six seconds, so one in their midst is stopped before its limit.
  EXPECT_LT(row.at_pointer("/cases/cpu_us/50").to_number<int>(), 200'000);
}

TEST_F(Autograder, APackageWithoutATimeLimitIsTimedAtTheExport) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "it would pack the sanitizers' libraries, which takes long and shows nothing";
#endif
  put(here / "p/problem.yaml", "name: Echo\n");
  put(here / "p/submissions/accepted/a.py", "print(input())\n");
  for (const char* file : {"1.in", "1.ans"}) put(here / "p/data/secret" / file, "1\n");
  const Outcome outcome = here.shell(
      "\"$0\" export p --format gradescope --out a.zip && python3 -m zipfile -e a.zip source");
  ASSERT_EQ(outcome.exit_code, 0) << outcome;
  EXPECT_GE(std::stod(contents(here / "source/tests/.timelimit")), 1);
  EXPECT_THAT(contents(here / "source/options.sh"), HasSubstr("explains=true"));
}

TEST_F(Autograder, AGraderThatDiesLeavesAResultWhichTakesNoPoints) {
  put(here / "submission/a.c", "int main() {}");
  EXPECT_NE(run_autograder("/bin/false").exit_code, 0);
  const json::value test = here.read_json("results/results.json").at("tests").at(0);
  EXPECT_EQ(test.at("name"), "Not graded yet");
  EXPECT_EQ(test.at("max_score"), 0);
}

TEST_F(Autograder, AProgramWithinItsLimitIsNotBlamedForTheTotalTime) {
  put(here / "class/a.c",
      "#include <stdio.h>\n#include <unistd.h>\n"
      "int main() { int n; scanf(\"%d\", &n); usleep(300000); printf(\"%d\", n); }");
  const Outcome outcome = here.shell(
      "\"$0\" grade data --programs class --time-limit 2 --total-time 1 --threads 1 --report "
      "r.json");
  EXPECT_EQ(outcome.exit_code, 3) << outcome;
  const json::value row = here.read_json("r.json").at("submissions").at(0);
  EXPECT_EQ(row.at("verdict"), "IE");
  EXPECT_THAT(row.at("message").as_string().c_str(), HasSubstr("raise --total-time"));
}

}  // namespace
}  // namespace gridjudge::testing
