#include "judge/run/probed_program.hpp"

#include <gmock/gmock.h>

#include "submissions/find_program.hpp"
#include "support/sandbox.hpp"

namespace gridjudge::testing {
namespace {

/// Each prints how often a number can be halved before it is 1, and -1 for a negative one.
struct Halving {
  const char* file;
  const char* code;
};

constexpr std::array kHalvings{
    Halving{"halve.c",
            "#include <stdio.h>\nint main(void) {\n  int n, steps = 0;\n  scanf(\"%d\", &n);\n  if "
            "(n < 0)\n    steps = -1;\n"
            "  while (n > 1) {\n    n = n / 2;\n    steps += 1;\n  }\n  printf(\"%d\\n\", "
            "steps);\n}\n"},
    // Some mutants of the last statement do not build.
    Halving{"halve.cpp",
            "#include <iostream>\nint main() {\n  int n, steps = 0;\n  std::cin >> n;\n  if (n < "
            "0)\n    steps = -1;\n"
            "  while (n > 1) {\n    n = n / 2;\n    steps += 1;\n  }\n  std::cout << "
            "std::to_string(steps) + '\\n';\n}\n"},
    Halving{"Main.java",
            "public class Main {\n  public static void main(String[] words) {\n    int steps = 0;\n"
            "    int n = new java.util.Scanner(System.in).nextInt();\n    if (n < 0)\n      steps "
            "= -1;\n"
            "    while (n > 1) {\n      n = n / 2;\n      steps += 1;\n    }\n    "
            "System.out.println(steps);\n  }\n}\n"},
    Halving{"halve.py",
            "import sys\n\nsteps = 0\nn = int(input())\nif n < 0:\n    steps = -1\nwhile n > 1:\n  "
            "  n = n // 2\n    steps += 1\nprint(steps)\n"}};

class Probing : public ::testing::TestWithParam<Halving> {
 protected:
  void SetUp() override { SKIP_WITHOUT_SANDBOX(); }

  std::size_t mutant(std::uint64_t line, std::string_view start) const {
    const auto found = std::ranges::find_if(probed->mutants(), [&](const LineEdit& edit) {
      return edit.line == line &&
             (start.empty() ? edit.after.empty() : edit.after.starts_with(start));
    });
    if (found == probed->mutants().end())
      throw std::logic_error(fmt::format("no mutant {}: {}", line, start));
    return found - probed->mutants().begin();
  }

  ScratchFolder folder;
  std::unique_ptr<ProbedProgram> probed;
};

TEST_P(Probing, CountsStepsAndRunsEachMutantFromOneBuild) {
  const Limits limits{.time_seconds = 20, .memory_mb = 512, .output_mb = 1};
  Builder builder({.limits = limits, .cache_folder = folder / "cache"});
  probed = ProbedProgram::build(
      builder,
      find_program(submission_at(put(folder / GetParam().file, GetParam().code)),
                   builder.languages()),
      limits, Edits::to_break);
  ASSERT_NE(probed, nullptr);

  const ProbedRun eight = probed->run("8\n");
  EXPECT_EQ(eight.output, "3\n");
  const Trace trace = eight.trace.value_or(Trace());
  // A round of the loop is a test and two statements.
  EXPECT_EQ(probed->run("16\n").trace.value_or(Trace()).steps, trace.steps + 3);

  EXPECT_EQ(probed->run_mutant(mutant(9, "steps += 2"), "8\n", 1000).output, "6\n");
  EXPECT_FALSE(probed->run_mutant(mutant(8, ""), "8\n", 1000).ended_well) << "it loops for ever";
  EXPECT_TRUE(probed->may_differ(mutant(9, ""), trace));
  EXPECT_FALSE(probed->may_differ(mutant(6, "steps = -2"), trace));
  probed.reset();
}

INSTANTIATE_TEST_SUITE_P(Languages, Probing, ::testing::ValuesIn(kHalvings), [](const auto& each) {
  return fs::path(each.param.file).extension().string().substr(1);
});

}  // namespace
}  // namespace gridjudge::testing
