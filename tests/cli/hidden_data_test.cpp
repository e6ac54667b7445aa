// What a student sees of the hidden cases. src/report/feedback.hpp has the rule.

#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

/// Matches Gradescope's JSON if it has a smallest failing input that starts with these lines.
auto shows_smallest_input(std::string_view lines) {
  return ::testing::ContainsRegex(fmt::format(R"(input found[^:]*:\\n\\n    {}\\n)",
                                              with_each_replaced(lines, "\n", R"(\\n    )")));
}

class HiddenData : public ::testing::Test {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_SANDBOX();
    here.share_cache();
  }

  void put_case(const std::string& name, std::string_view input, std::string_view answer) const {
    put(here / (name + ".in"), input);
    put(here / (name + ".ans"), answer);
  }
  void grade(const std::string& arguments) const {
    const Outcome outcome =
        here.shell("\"$0\" grade " + arguments + " --programs class --cache cache --report r.json");
    EXPECT_EQ(outcome.exit_code, 0) << outcome;
  }
  std::string all_that_students_see(const std::string& options = "") const {
    std::string text;
    for (const std::string format : {"feedback", "gradescope"}) {
      fs::remove_all(here / format);
      const Outcome outcome = here.shell(
          fmt::format("\"$0\" report r.json --format {0} --out {0} {1}", format, options));
      EXPECT_EQ(outcome.exit_code, 0) << outcome;
      for (const std::string& file : files_below(here / format))
        text += contents(here / format / file);
    }
    return text;
  }
  /// No search can find what these tests hide. A run of C is therefore modelled as 30 times dearer,
  /// so that each budget buys fewer vain tries.
  void explain_package() const {
    put(here / "dear.json", R"({"c": {"start_seconds": 0.03}})");
    grade("echo --explain --time-limit 2 --languages dear.json");
  }
  /// A package in which the answer is the input plus 1111, and its validator repeats the output.
  void put_package() const {
    put(here / "echo/problem.yaml", "name: Echo\nvalidation: custom\n");
    put(here / "echo/input_validators/a.ctd", "INT(1, 9999999999) NEWLINE\n");
    put(here / "echo/submissions/accepted/a.c", program_that(""));
    put(here / "echo/output_validators/v.c", R"(#include <stdio.h>
        int main(int c, char** a) {
          long want, got = 0; char path[99];
          fscanf(fopen(a[2], "r"), "%ld", &want); scanf("%ld", &got);
          for (int i = 0; i < 2; i++) {
            sprintf(path, "%s/%smessage.txt", a[3], i ? "team" : "judge");
            fprintf(fopen(path, "w"), "got %ld", got);
          }
          return got == want ? 42 : 43;
        })");
    put_case("echo/data/sample/1", "5\n", "1116\n");
  }
  static std::string program_that(std::string_view does) {
    return fmt::format(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n"
        "int main() {{ long n; scanf(\"%ld\", &n);\n{};\nprintf(\"%ld\\n\", n + 1111); }}",
        does);
  }

  Workspace here;
};

TEST_F(HiddenData, NoChannelCarriesAHiddenCase) {
  put_package();
  put_case("echo/data/secret/tricky-name", "7310592846\n", "7310593957\n");
  // Only the hidden input makes them fail, so that shrinking cannot move away from it.
  static_assert(7310592846 % 1000003 == 570916);
  for (const auto& [name, echo] :
       {std::pair{"output.c", "printf(\"%ld\", n); return 0"},
        {"errors.c", "fprintf(stderr, \"%ld\", n); abort()"},
        {"exit-code.c", "return 173"},
        {"index.c", "volatile int big = 2000000000; n += (big + (int)(n - 7000000000)) * 0"}}) {
    put(here / "class" / name,
        program_that(fmt::format("if (n % 1000003 == 570916) {{ {}; }}", echo)));
  }
  put(here / "class/exception.py",
      "n = int(input())\nassert n % 1000003 != 570916, n\nprint(n + 1111)\n");
  put(here / "class/sample.py", "print(input(), *range(200), 'the end')\n");
  explain_package();

  const std::string checksum(
      here.read_json("r.json").at_pointer("/dataset/checksums/inputs").as_string());
  const std::string seen = all_that_students_see();
  for (const std::string secret :
       {"310592846", "7310593957", "tricky-name", "code 173", "Crash at", checksum.c_str()})
    EXPECT_THAT(seen, Not(HasSubstr(secret)));
  EXPECT_THAT(seen, AllOf(HasSubstr("198 199 the end"), shows_smallest_input("1")));
  EXPECT_THAT(all_that_students_see("--no-counterexamples"), Not(HasSubstr("input found")));
  EXPECT_THAT(all_that_students_see("--reveal"),
              AllOf(HasSubstr("Input:\\n\\n    7310592846"), HasSubstr("tricky-name"),
                    HasSubstr("code 173"), HasSubstr("Crash at exception.py:2")));
}

TEST_F(HiddenData, OtherHiddenCasesWithTheSameGradeGiveTheSameFeedback) {
  put_package();
  // The last digit of a hidden input picks the line of a crash, a verdict, a hint or a delay.
  put(here / "class/a.c", program_that(R"(if (n / 10 == 731059284) switch (n % 10) {
      case 1: abort();
      case 2: abort();
      case 3: return 3;
      case 4: puts("0"); break;
      case 5: usleep(1600000);
      })"));
  const auto feedback_on = [&](std::array<long, 3> last_digits) {
    for (std::size_t at = 0; at < last_digits.size(); ++at) {
      const long input = 7310592840 + last_digits.at(at);
      put_case(fmt::format("echo/data/secret/{}", at), std::to_string(input) + '\n',
               std::to_string(input + 1111) + '\n');
    }
    explain_package();
    return all_that_students_see();
  };
  const std::string first = feedback_on({1, 3, 0});
  EXPECT_THAT(first, HasSubstr("Runtime error: 2 of 4 cases passed"));
  EXPECT_EQ(feedback_on({5, 2, 4}), first);
}

TEST_F(HiddenData, ACrashThatAnybodyCanFindIsShownWithItsLine) {
  put_package();
  put_case("echo/data/secret/1", "7310592846\n", "7310593957\n");
  put(here / "class/a.py", "n = int(input())\nassert n < 1000\nprint(n + 1111)\n");
  explain_package();
  EXPECT_THAT(all_that_students_see(),
              AllOf(HasSubstr("Crash at a.py:2"), shows_smallest_input("1000")));

  // The same row, as version 1.0 stored it, may have been shrunk from the hidden case.
  json::value report = here.read_json("r.json");
  report.at("submissions").at(0).as_object().erase("source_checksum");
  put(here / "r.json", pretty_json(report));
  EXPECT_THAT(all_that_students_see(), Not(HasSubstr("a.py:2")));
}

TEST_F(HiddenData, ACounterexampleStepsAsideFromAHiddenCaseInDisguise) {
  put_case("tests/sample1", "3\n0\n1\n9 D\n", "3\n");
  // The snake runs straight into the wall of the smallest board, and meets no turn and no apple.
  put_case("tests/straight", "2\n1\n2 1\n1\n7 L\n", "2\n");
  put_case("tests/left", "2\n0\n1\n1 L\n", "2\n");
  put_case("tests/right", "2\n0\n2\n1 D\n9 L\n", "3\n");
  put(here / "class/zero.c", "#include <stdio.h>\nint main() { puts(\"0\"); }");
  grade("tests --problem snake --explain");
  const std::string seen = all_that_students_see();
  EXPECT_THAT(seen, shows_smallest_input("[0-9]+"));
  // Every game on that board with no apple and one turn is one of those three.
  EXPECT_THAT(seen, Not(shows_smallest_input("2\n0\n1")));
}

TEST_F(HiddenData, ASampleRunsBeforeEveryHiddenCase) {
  put_case("tests/1", "1\n", "1\n");
  put_case("tests/sample", "0\n", "0\n");
  // Runs in one sandbox get their process ids in turn, so the hidden run could tell a later one
  // its input by the count of processes that it starts.
  put(here / "class/a.c",
      "#include <stdio.h>\n#include <unistd.h>\n"
      "int main() { printf(\"id %d\", getpid()); }");
  grade("tests --time-limit 2 --threads 1");
  const json::value row = here.read_json("r.json").at("submissions").at(0);
  const auto id_in = [&](const char* failure) {
    return std::stoi(std::string(row.at(failure).at("actual").as_string()).substr(3));
  };
  EXPECT_LT(id_in("failed_sample"), id_in("first_failure"));
}

TEST_F(HiddenData, ResumingKeepsExplanationsAndMakesOnlyTheMissingOnes) {
  put_case("tests/1", "3\n0\n1\n9 D\n", "3\n");
  put(here / "class/a.py", "print(0)\n");
  put(here / "class/b.py", "print(1)\n");
  grade("tests --problem snake --explain");
  // No search gives this count, so it shows that an explanation was not made again.
  json::value report = here.read_json("r.json");
  for (json::value& row : report.at("submissions").as_array())
    row.at("counterexample").at("original_tokens") = 4242;
  put(here / "r.json", pretty_json(report));
  const auto tokens_of = [&](int row) {
    return here.read_json("r.json").at_pointer(
        fmt::format("/submissions/{}/counterexample/original_tokens", row));
  };
  grade("tests --problem snake --resume");
  EXPECT_EQ(tokens_of(0), 4242);
  EXPECT_EQ(tokens_of(1), 4242);
  put(here / "class/b.py", "# Its lines have moved.\nprint(1)\n");
  grade("tests --problem snake --resume --explain");
  EXPECT_EQ(tokens_of(0), 4242);
  EXPECT_NE(tokens_of(1), 4242);
}

TEST(SecretSeed, DiffersEachTimeAndMakesItsSuiteAgain) {
  const Workspace here;
  const auto make = [&](const std::string& out, const std::string& options = "") {
    const Outcome outcome = here.shell("\"$0\" suite snake --out " + out + options);
    EXPECT_EQ(outcome.err, "");
    return here.read_json(out + "/manifest.json");
  };
  const json::value first = make("first");
  EXPECT_NE(make("second").at("checksums"), first.at("checksums"));
  EXPECT_EQ(make("again", " --seed " + std::string(first.at("seed").as_string())), first);
}

}  // namespace
}  // namespace gridjudge::testing
