#include "explain/inspection.hpp"

#include <gmock/gmock.h>

#include "judge/judging.hpp"
#include "package/open/open_problem.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;

/// A case of Snake whose answer is `size`, as the snake runs straight into the wall.
std::string straight_run(int size) { return fmt::format("{}\n0\n1\n9999 D\n", size); }

class Inspecting : public Judging {
 protected:
  struct Inspection : Insight {
    std::string trouble;
  };

  /// With a `failing_input`, the program is known to get `verdict_of_failure` there.
  Inspection inspect_program(const std::string& name, const std::string& failing_input = "") {
    if (!inspecting_judge_) inspecting_judge_.emplace(options);
    Inspection found;
    if (!failing_input.empty())
      found.explanation = Explanation{{failing_input, "", {.verdict = verdict_of_failure}}};
    found.trouble = inspect(native_problem("snake"), *inspecting_judge_,
                            inspecting_judge_->prepare(submission_at(folder / name)), 1, found);
    return found;
  }

  Location first_location(const std::string& name, const std::string& crashing_input = "") {
    const Inspection found = inspect_program(name, crashing_input);
    EXPECT_EQ(found.trouble, "");
    return found.locations.empty() ? Location() : found.locations[0];
  }

  Verdict verdict_of_failure = Verdict::re;

 private:
  std::optional<Builder> inspecting_judge_;
};

TEST_F(Inspecting, NamesTheCauseOfACrashInCpp) {
  put(folder / "풀이 1.cpp", R"(#include <cstdio>
#include <deque>
#include <vector>
int main() {
  int n = 0, *nothing = nullptr; std::vector<int> three(3); std::deque<int> empty;
  std::scanf("%d", &n);
  if (n == 2) return three[n + 1];
  if (n == 3) return empty.front();
  if (n == 4) return *nothing;
  if (n == 5) return three.at(n);
  if (n == 6) return three.data()[n - 3];
})");
  for (const auto& [size, cause] : {std::pair{2, "outside its vector"},
                                    {3, "empty container"},
                                    {4, "null pointer"},
                                    {5, "an exception is not caught: vector::_M_range_check"},
                                    {6, "past the end of an array"}}) {
    const Location crash = first_location("풀이 1.cpp", straight_run(size));
    EXPECT_EQ(crash.kind, Location::Kind::crash);
    EXPECT_EQ(std::pair(crash.file, crash.line), std::pair(std::string("풀이 1.cpp"), size + 5UL));
    EXPECT_THAT(crash.message, HasSubstr(cause));
    EXPECT_THAT(crash.text, ::testing::StartsWith(fmt::format("if (n == {})", size)));
  }
}

TEST_F(Inspecting, FindsTheSmallestInputThatLeavesAnArray) {
  put(folder / "a.c", R"(#include <stdio.h>
int rows[50];
int main(void) {
  int n; scanf("%d", &n);
  rows[n] = 1;
})");
  const Location found = first_location("a.c");
  EXPECT_EQ(found.kind, Location::Kind::undefined_behaviour);
  EXPECT_EQ(found.line, 5);
  EXPECT_THAT(found.message, HasSubstr("index 50"));
  EXPECT_EQ(found.cause, "an index is outside its array");
  EXPECT_THAT(found.input, ::testing::MatchesRegex("50\n0\n1\n1 [LD]\n"));
}

TEST_F(Inspecting, NamesAVariableThatIsNeverSet) {
  put(folder / "a.c", R"(#include <stdio.h>
int main(void) {
  int n, sum; scanf("%d", &n);
  for (int i = 0; i < n; i++) sum ^= i * n;
  printf("%d\n", sum);
})");
  const Location found = first_location("a.c");
  EXPECT_THAT(found.message, ::testing::AllOf(HasSubstr("before it is set"), HasSubstr("sum")));
  EXPECT_THAT(found.line, ::testing::AnyOf(3, 4, 5));
}

TEST_F(Inspecting, ARecursionWithoutEndIsFoundBehindItsMle) {
  put(folder / "a.c",
      "int deep(int n) {\n  return deep(n + 1) ^ deep(n); }\nint main() { return deep(0); }");
  verdict_of_failure = Verdict::mle;
  const Location found = first_location("a.c", straight_run(2));
  EXPECT_THAT(found.message, HasSubstr("recursion"));
  EXPECT_THAT(found.line, ::testing::AnyOf(1, 2));
}

TEST_F(Inspecting, ALibrarysFileIsNotTakenForTheAuthors) {
  put(folder / "Scanner.java",
      "class Scanner { public static void main(String[] a) {\n  new "
      "java.util.Scanner(\"\").nextInt(); } }");
  EXPECT_EQ(first_location("Scanner.java", straight_run(2)).line, 2);
}

TEST_F(Inspecting, AnExceptionOfManyLinesKeepsItsName) {
  put(folder / "a.py", "raise StopIteration('too early\\nsee the Error above')");
  EXPECT_EQ(first_location("a.py", straight_run(2)).message, "StopIteration: too early");
}

TEST_F(Inspecting, ALeakIsNotReported) {
  put(folder / "a.c",
      "#include <stdlib.h>\nvoid* volatile p;\nint main() { p = malloc(9); p = 0; }");
  const Inspection found = inspect_program("a.c");
  EXPECT_TRUE(found.locations.empty());
  EXPECT_EQ(found.trouble, "");
}

TEST_F(Inspecting, ACompilerWithoutSanitizersIsNamedAndNothingIsMadeUp) {
  use_languages(R"({"c": {"debug_build": ["-fsanitize=nothing"]}})");
  put(folder / "a.c", "int main(void) {}");
  const Inspection found = inspect_program("a.c");
  EXPECT_TRUE(found.locations.empty());
  EXPECT_THAT(found.trouble, HasSubstr("not searched for undefined behaviour"));
}

TEST_F(Inspecting, ACrashInAnotherFileIsFoundThere) {
  put(folder / "two/main.py", "import random\nfrom game import play\nplay(input())\n");
  put(folder / "two/game.py", "import random\ndef play(n):\n    random.choice([])\n");
  const Location crash = first_location("two", straight_run(2));
  EXPECT_EQ(std::pair(crash.file, crash.line), std::pair(std::string("game.py"), 3UL));
}

/// Each crashes in line 3, in a function that is called from a later line.
struct Crashing {
  std::string language;
  std::string tool;
  std::string file;
  std::string code;
  std::string cause;
};

class Crashes : public Inspecting, public ::testing::WithParamInterface<Crashing> {};

TEST_P(Crashes, NameTheAuthorsFileAndLine) {
  const auto& [language, tool, file, code, cause] = GetParam();
  if (find_on_path(tool).empty()) GTEST_SKIP() << tool << " is not on the PATH";
  options.chosen_languages = {language};
  put(folder / file, code);
  const Location crash = first_location(file, straight_run(2));
  EXPECT_EQ(std::pair(crash.file, crash.line), std::pair(file, 3UL));
  EXPECT_THAT(crash.text, HasSubstr("seven"));
  EXPECT_THAT(crash.message, ::testing::StartsWith(cause));
}

const std::string kCrashingPython = "\ndef at(seven):\n  return [1][seven]\nat(7)\n";

INSTANTIATE_TEST_SUITE_P(
    Languages, Crashes,
    ::testing::Values(
        Crashing{"c", "gcc", "my game.c",
                 "\nint at(int* seven) {\n  return *seven; }\nint main() { return at((int*)8); }",
                 "memory outside the program"},
        Crashing{"python", "python3", "my game.py", kCrashingPython, "IndexError"},
        Crashing{"pypy", "pypy3", "my game.py", kCrashingPython, "IndexError"},
        Crashing{"java", "javac", "my game.java",
                 "package week1; public class Game {\nstatic int at(int seven) {\n"
                 "  return new java.util.ArrayList<Integer>().get(seven); }\n"
                 "public static void main(String[] a) { at(7); } }",
                 "java.lang.IndexOutOfBoundsException"},
        Crashing{
            "kotlin", "kotlinc", "my game.kt",
            "\nfun at(seven: Int): Int {\n  return listOf(1, 2)[seven] }\nfun main() { at(7) }",
            "java.lang.ArrayIndexOutOfBoundsException"},
        Crashing{"node", "node", "my game.js",
                 "\nfunction at(seven) {\n  return [][seven].size; }\nat(7);", "TypeError"},
        Crashing{"rust", "rustc", "my game.rs",
                 "\nfn at(seven: usize) -> Vec<i32> {\n  vec![1][..seven].to_vec() }\n"
                 "fn main() { at(7); }",
                 "range end index 7"},
        Crashing{"go", "go", "my game.go",
                 "package main\nfunc at(seven int) int {\n  return []int{1}[seven] }\n"
                 "func main() { at(7) }",
                 "index out of range"},
        Crashing{"csharp", "mcs", "my game.cs",
                 "class Game {\nstatic int At(int seven) {\n  return (new int[1])[seven]; }\n"
                 "static void Main() { At(7); } }",
                 "System.IndexOutOfRangeException"},
        Crashing{"swift", "swiftc", "my game.swift",
                 "\nfunc at(_ seven: Int) -> Int {\n  return [1][seven] }\nprint(at(7))",
                 "Index out of range"}),
    [](const auto& each) { return each.param.language; });

}  // namespace
}  // namespace gridjudge::testing
