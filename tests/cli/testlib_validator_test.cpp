// A problem that has only a testlib validator and a solution.

#include "cli/any_problem.hpp"

namespace gridjudge::testing {
namespace {

class TestlibProblem : public EvensPackage {
 protected:
  /// Prints the sum of a list, which it keeps in `type`. `each` runs for every item.
  static std::string summing(std::string_view type, std::string_view each = "") {
    return fmt::format(R"(#include <stdio.h>
int main(void) {{
  int n, x;
  {} sum = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; ++i) {{ scanf("%d", &x); sum += x; {} }}
  printf("%lld\n", (long long)sum);
}}
)",
                       type, each);
  }
};

// It is one test, so that the validator is built once.
TEST_F(TestlibProblem, ShowsAnOverflowAndAProgramThatIsTooSlow) {
  fs::remove_all(here_ / "p");
  add("metadata.yaml", "timeLimitMs: 300\nmemoryLimitMb: 128\n");
  add("correct_sum.c", summing("long long"));
  add("validator.cpp", R"(#include "testlib.h"
int main(int argc, char* argv[]) {
  registerValidation(argc, argv);
  int n = inf.readInt(1, 100000, "n");
  inf.readEoln();
  inf.readInts(n, 1, 1000000000, "a");
  inf.readEoln();
  inf.readEof();
}
)");
  put(here_ / "bad.in", "2\n5 0\n");
  EXPECT_THAT(call("validate p bad.in", 1), ::testing::ContainsRegex("bad.in:2:.*validator.cpp:6"));

  // It takes three numbers to pass 2^31.
  put(here_ / "narrow.c", summing("int"));
  call("check p narrow.c --report r.json", 1);
  EXPECT_EQ(here_.read_json("r.json").at_pointer("/counterexample/tokens"), 4);

  put(here_ / "slow.c", summing("long long", "for (volatile int j = 0; j < i; ++j) {}"));
  put(here_ / "right.c", summing("unsigned long"));
  call("suite p --seed 1 --out tests");
  call("grade tests --programs narrow.c right.c slow.c --stop-on-fail --report r.json");
  std::vector<std::string> verdicts;
  for (const json::value report = here_.read_json("r.json");
       const json::value& each : report.at("submissions").as_array())
    verdicts.emplace_back(each.at("verdict").as_string());
  EXPECT_THAT(verdicts, ::testing::ElementsAre("WA", "AC", "TLE"));
}

TEST_F(TestlibProblem, IsDrawnFromWhereOurObjectFileDoesNotLink) {
  fs::remove_all(here_ / "p");
  add("metadata.yaml", "timeLimitMs: 1000\n");
  add("correct_sum.c", summing("long long"));
  add("validator.cpp", R"(#include "testlib.h"
int main() {
  registerValidation();
  inf.readInt(0, 0);
  inf.readEoln();
  inf.readEof();
}
)");
  // As on a system whose C++ library is older than the one that gridjudge was built with.
  put(here_ / "old.json", R"({"cpp": {"build": ["sh", "-c",
    "case $* in *scribe.o*) echo scribe.o: undefined reference; exit 1;; esac; g++ \"$@\" -O0",
    "sh", "{sources}", "-o", "{binary}", "-std={dialect}"]}})");
  call("generate p --count 1 --out d --languages old.json");
  const std::vector<std::string> files = files_below(here_ / "d");
  const auto input =
      std::ranges::find(files, ".in", [](const fs::path& name) { return name.extension(); });
  ASSERT_NE(input, files.end());
  EXPECT_EQ(contents(here_ / "d" / *input), "0\n");
}

}  // namespace
}  // namespace gridjudge::testing
