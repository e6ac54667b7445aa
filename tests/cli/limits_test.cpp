// A limit of the machine is never a student's verdict.

#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

// It overlooks a refused thread, and then prints a wrong answer.
constexpr std::string_view kEightThreads = R"(#include <pthread.h>
#include <stdio.h>
#include <unistd.h>
void *work(void *unused) { sleep(5); return unused; }
int main(void) {
  pthread_t threads[8];
  int count = 1;
  for (int i = 0; i < 8; ++i) count += pthread_create(&threads[i], 0, work, 0) == 0;
  printf("%d", count);
})";

class MachineLimits : public ::testing::Test {
 protected:
  void SetUp() override {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "the sanitizer cannot start under these limits";
#endif
    SKIP_WITHOUT_SANDBOX();
    put(here / "data/1.in", "1\n");
    put(here / "data/1.out", "9\n");
  }

  void hand_in(const std::string& name, std::string_view code) { put(here / "class" / name, code); }

  /// Every call resumes the one before, so a verdict that was wrongly kept would show.
  Outcome grade(const std::string& prefix, const std::string& options = "") const {
    return Process({"bash", "-c",
                    prefix +
                        " \"$0\" grade data --programs class --cache cache --threads 1 "
                        "--time-limit 5 --report r.json --resume " +
                        options,
                    build_path("gridjudge")},
                   here.path())
        .wait();
  }

  /// Each row's verdict and message.
  std::string rows_under(const std::string& limit) const {
    const Outcome outcome = grade(limit.empty() ? "" : "ulimit " + limit + ";");
    if (!fs::exists(here / "r.json")) return outcome.err;
    std::string text;
    const json::value report = here.read_json("r.json");
    for (const json::value& row : report.at("submissions").as_array()) {
      text += fmt::format("{} ", row.at("verdict").as_string().c_str());
      if (row.at("verdict") == "IE") text += row.at("message").as_string().c_str();
    }
    return text;
  }

  void expect_named_and_not_kept(const std::string& option, int height) const {
    EXPECT_THAT(rows_under(fmt::format("{} {}", option, height)),
                AllOf(::testing::StartsWith("IE "), HasSubstr("raise ulimit " + option)));
    // A soft limit is lifted.
    EXPECT_EQ(rows_under(fmt::format("-S {} {}", option, height)), "AC ");
  }

  Workspace here;
};

TEST_F(MachineLimits, OnAddressSpace) {
  hand_in("a.c", kEightThreads);
  expect_named_and_not_kept("-v", 3'000'000);
}

TEST_F(MachineLimits, OnAddressSpaceForJava) {
  hand_in("A.java", "class A { public static void main(String[] a) { System.out.print(9); } }");
  expect_named_and_not_kept("-v", 1'500'000);
}

TEST_F(MachineLimits, OnDataSize) {
  hand_in("a.c", kEightThreads);
  expect_named_and_not_kept("-d", 3'000'000);
}

TEST_F(MachineLimits, OnProcesses) {
  hand_in("a.c", kEightThreads);
  // The limit counts whatever else the user runs, so it may stop gridjudge, the build or the run.
  EXPECT_THAT(rows_under("-u 8"), HasSubstr("ulimit -u"));
  EXPECT_EQ(rows_under("-S -u 8"), "AC ");
}

TEST_F(MachineLimits, OnCpuTime) {
  hand_in("a.c", R"(#include <stdio.h>
      #include <time.h>
      int main(void) { while (clock() < 2 * CLOCKS_PER_SEC) {} puts("9"); })");
  expect_named_and_not_kept("-t", 1);
}

TEST_F(MachineLimits, OnFileSize) {
  hand_in("a.c", R"(#include <stdio.h>
      char zeros[4 << 20];
      int main(void) { fwrite(zeros, 1, sizeof zeros, fopen("notes", "w")); puts("9"); })");
  EXPECT_THAT(rows_under("-f 400"), HasSubstr("raise ulimit -f"));  // Too low to build.
  expect_named_and_not_kept("-f", 3000);
}

TEST_F(MachineLimits, OnTheStack) {
  hand_in("a.c", R"(#include <stdio.h>
      int main(void) { volatile char big[40 << 20]; big[0] = 9; printf("%d", big[0]); })");
  expect_named_and_not_kept("-s", 8192);
}

TEST_F(MachineLimits, OnOpenFiles) {
  hand_in("a.c", R"(#include <stdio.h>
      int main(void) { for (int i = 0; i < 100; ++i) if (!fopen("/dev/null", "r")) return 1; puts("9"); })");
  const Outcome outcome = grade("ulimit -n 20;");
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("raise ulimit -n"), Not(HasSubstr("namespaces"))));
  expect_named_and_not_kept("-n", 64);
}

TEST_F(MachineLimits, ThatPlayedNoPartChangeNoVerdict) {
  hand_in("a.c", "#include <stdio.h>\nint main(void) { puts(\"9\"); }");
  hand_in("b.c", "#include <stdio.h>\nint main(void) { puts(\"8\"); }");
  hand_in("c.c", "int main(void) { oops }");
  EXPECT_EQ(rows_under("-v 3000000 -d 3000000 -s 8192 -t 100 -f 10000 -n 100"), "AC WA CE ");
}

TEST_F(MachineLimits, AKernelThatIsTooOldIsRefusedByName) {
  hand_in("a.c", kEightThreads);
  const Outcome outcome = grade("setarch --uname-2.6", "--sandbox namespaces");
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("this is Linux 2.6"), HasSubstr("needs 5.14")));
}

}  // namespace
}  // namespace gridjudge::testing
