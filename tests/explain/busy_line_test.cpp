#include "explain/busy_line.hpp"

#include <gtest/gtest.h>

#include "judge/judging.hpp"

namespace gridjudge::testing {
namespace {

/// The programs end by themselves after some billion rounds.
class BusyLines : public Judging {
 protected:
  /// Such as "loop at 3", "line at 2" or "none".
  std::string busy_line_of(const std::string& name, std::string_view code) {
    put(folder / name, code);
    Builder builder(options);
    const std::optional<BusyLine> busy =
        find_busy_line(builder, builder.prepare(submission_at(folder / name)), "");
    return busy ? fmt::format("{} at {}", busy->starts_loop ? "loop" : "line", busy->line) : "none";
  }
};

TEST_F(BusyLines, IsTheLoopThatIsNeverLeftAndNotOneInsideOrAroundIt) {
  EXPECT_EQ(busy_line_of("a.c", R"(int find(int n) {
  for (int i = 0; ; ++i)
    if (i == n) return i;
}
int main(void) {
  volatile long sum = 0, rounds = 0;
  for (int i = 0; i < 1000; ++i) sum += i;
  for (int round = 0; round < 3; ++round) {
    while (1) {
      for (int j = 0; j < 50; ++j) sum += find(j % 3);
      while (sum > 0) { sum = 0; break; }
      if (++rounds > 100000000) return 0;
    }
  }
})"),
            "loop at 9");
}

TEST_F(BusyLines, IsFoundByItsIndentInPython) {
  EXPECT_EQ(busy_line_of("a.py", R"(total = sum(i
    for i in range(9))
rounds = 0
while rounds < 10**9:
    for j in range(5):
        total += j
    rounds += 1
print(total)
)"),
            "loop at 4");
}

TEST_F(BusyLines, IsFoundInJavaAndInALoopThatTestsLast) {
  EXPECT_EQ(busy_line_of("Main.java", R"(public class Main {
  public static void main(String[] words) {
    long rounds = 0;
    do {
      rounds += one();
    } while (rounds < 10_000_000_000L);
  }
  static int one() { return 1; }
})"),
            "loop at 4");
}

TEST_F(BusyLines, IsTheBusiestLineOfARecursionAndNoneInAProgramThatEnds) {
  const std::string ways = "def ways(n):\n    return 1 if n < 2 else ways(n - 1) + ways(n - 2)\n";
  EXPECT_EQ(busy_line_of("a.py", ways + "print(ways(42))\n"), "line at 2");
  EXPECT_EQ(busy_line_of("b.py", ways + "print(ways(20))\n"), "none");
}

}  // namespace
}  // namespace gridjudge::testing
