// Each program is judged on the same cases by fresh processes and by warm runs. Its task is to
// double a number, and what it does for 3 is the point of many.

#include <set>

#include <gmock/gmock.h>

#include "judge/judging.hpp"
#include "support/files.hpp"

namespace gridjudge::testing {
namespace {

enum class Warmth : std::uint8_t { some, none };

struct Oddity {
  std::string name;
  std::string code;
  std::string verdicts;  ///< The first letter for each of the inputs 1 to 5.
  Warmth warmth = Warmth::some;
};

class WarmAndFresh : public Judging {
 protected:
  void compare(const std::string& file, const std::vector<Oddity>& oddities) {
    Builder builder(options);
    for (const auto& [name, code, verdicts, warmth] : oddities) {
      SCOPED_TRACE(name);
      const Program built = builder.build(builder.prepare(submission_at(put(folder / file, code))));
      Judge fresh(built);
      Judge warm(built, Starts::warm_if_safe);
      std::string found;
      std::uint64_t warm_runs = 0;
      for (int number = 1; number <= 5; ++number) {
        const std::string input = fmt::format("{}\nunread\n", number);
        const CaseResult expected = fresh.try_case(input, std::to_string(2 * number));
        const CaseResult actual = warm.try_case(input, std::to_string(2 * number));
        EXPECT_EQ(std::tie(actual.verdict, actual.actual, actual.message),
                  std::tie(expected.verdict, expected.actual, expected.message));
        EXPECT_EQ(expected.usage.warm, 0);
        EXPECT_TRUE(actual.verdict == Verdict::ac || actual.usage.warm == 0);
        warm_runs += actual.usage.warm;
        found += name_of(actual.verdict)[0];
      }
      EXPECT_EQ(found, verdicts);
      EXPECT_EQ(warm_runs > 0, warmth == Warmth::some);
      // The host itself must get these right, with no help from the sample of fresh runs.
      EXPECT_FALSE(built.record->differs_when_warm);
    }
  }

  /// The program prints "a" and "b" in the order of a hash table, and the answer is "a b".
  void compare_hash_orders(const std::string& file, std::string_view code) {
    constexpr int kCases = 12;
    Builder builder(options);
    const Program built = builder.build(builder.prepare(submission_at(put(folder / file, code))));
    Judge fresh(built);
    Judge warm(built, Starts::warm_if_safe);
    std::vector<Verdict> verdicts(kCases);
    for (int number = 0; number < kCases; ++number)
      verdicts[number] = fresh.try_case(std::to_string(number), "a b").verdict;
    EXPECT_THAT(std::set(verdicts.begin(), verdicts.end()),
                ::testing::ElementsAre(Verdict::ac, Verdict::wa));
    std::uint64_t warm_runs = 0;
    for (int number = kCases - 1; number >= 0; --number) {
      const CaseResult result = warm.try_case(std::to_string(number), "a b");
      EXPECT_EQ(result.verdict, verdicts[number]) << number;
      warm_runs += result.usage.warm;
    }
    EXPECT_GT(warm_runs, 0);
    EXPECT_FALSE(built.record->differs_when_warm);
  }

  std::string build_error(Builder& builder, const std::string& file, std::string_view code) {
    try {
      builder.build(builder.prepare(submission_at(put(folder / file, code))));
    } catch (const SubmissionError& error) {
      return error.what();
    }
    return "";
  }
};

std::string python_with(std::string_view rest) {
  return fmt::format("import sys\nn = int(sys.stdin.readline())\n{}\n", rest);
}

std::string java_with(std::string_view body, std::string_view members = "") {
  return fmt::format(
      "import java.io.*;\nimport java.util.*;\npublic class Main {{\n{}\n"
      "public static void main(String[] a) throws Exception {{\n"
      "int n = Integer.parseInt(new BufferedReader(new InputStreamReader(System.in)).readLine());\n"
      "{}\n}}}}\n",
      members, body);
}

TEST_F(WarmAndFresh, AgreeOnHowPythonEnds) {
  compare(
      "main.py",
      {{"exit", python_with("print(2 * n)\nsys.exit(n == 3)\nprint(0)"), "AARAA"},
       {"exit by the site's name", python_with("print(2 * n)\nexit()"), "AAAAA"},
       {"no flush", python_with("import os\nprint(2 * n, flush=n != 3)\nos._exit(0)"), "AAWAA"},
       {"handler", python_with("import atexit\natexit.register(print, 2 * n)"), "AAAAA"},
       {"exception", python_with("print(2 * n)\n1 / (n - 3)"), "AARAA"},
       {"destructor", python_with("class A:\n  def __del__(self): print(2 * n)\na = A()"), "AAAAA"},
       {"generator",
        python_with("def f():\n  try: yield\n  finally: n == 3 and print(0)\n"
                    "g = f()\nnext(g)\nprint(2 * n)"),
        "AAWAA"},
       {"open file",
        python_with("def f(): pass\nif n == 3: out = open(1, 'w', closefd=False); out.write('0')\n"
                    "print(2 * n)"),
        "AAWAA"},
       {"late thread",
        python_with("import threading\nthreading.Timer(0.02, print, [2 * n]).start()"), "AAAAA"},
       {"deep", python_with("f = lambda d: d and f(d - 1)\nf(2000 * (n == 3))\nprint(2 * n)"),
        "AARAA"}});
}

TEST_F(WarmAndFresh, AgreeOnPythonsStreamsAndState) {
  compare(
      "main.py",
      {{"descriptors", "print(2 * int(open(0).readline()), file=open(1, 'w'))", "AAAAA"},
       {"closed", python_with("print(2 * n)\nsys.stdout.close()\nsys.stdin.close()"), "AAAAA"},
       {"replaced", python_with("if n == 3: sys.stdout = sys.stderr\nprint(2 * n)"), "AAWAA"},
       {"a module's state",
        python_with("import math\nmath.sum = getattr(math, 'sum', 0) + n\nprint(2 * math.sum)"),
        "AAAAA"},
       {"a file's state",
        python_with("import os\nprint(0 if os.path.exists('f') else 2 * n)\nopen('f', 'w')"),
        "AAAAA", Warmth::none},
       {"its own name",
        python_with("if __name__ == '__main__' and sys.argv == [__file__]: print(2 * n)"), "AAAAA"},
       {"the host's module", python_with("print(2 * n)\nif n == 3: os.getpid()"), "AARAA"},
       {"a module loaded early", python_with("print(2 * n)\nif n == 3: math.pi"), "AARAA"}});
}

TEST_F(WarmAndFresh, AgreeOnHowJavaEnds) {
  compare("Main.java",
          {{"exit", java_with("System.out.println(2 * n); System.exit(n == 3 ? 1 : 0);"), "AARAA"},
           {"caught exit",
            java_with("try { if (n == 3) System.exit(0); } catch (Throwable t) {}"
                      "System.out.println(2 * n);"),
            "AAWAA"},
           {"no flush",
            java_with("PrintWriter w = new PrintWriter(System.out); w.print(2 * n);"
                      "if (n != 3) w.flush();"),
            "AAWAA"},
           {"late thread",
            java_with("new Thread(null, () -> System.out.println(2 * n), \"\", 1 << 26).start();"),
            "AAAAA", Warmth::none},
           {"hook",
            java_with("System.out.println(2 * n); if (n == 3) Runtime.getRuntime()"
                      ".addShutdownHook(new Thread(() -> System.out.println(0)));"),
            "AAWAA"}});
}

TEST_F(WarmAndFresh, AgreeOnJavasStreamsAndState) {
  compare(
      "Main.java",
      {{"closed",
        java_with("if (n == 3) System.out.close(); System.out.println(2 * n);"
                  "System.out.close(); System.in.close();"),
        "AAWAA"},
       {"replaced", java_with("if (n == 3) System.setOut(System.err); System.out.println(2 * n);"),
        "AAWAA"},
       {"descriptor",
        java_with("new PrintStream(new FileOutputStream(FileDescriptor.out)).println(2 * n);"),
        "AAAAA", Warmth::none},
       {"static",
        java_with("seen.add(n); for (int k : seen) System.out.println(2 * k);",
                  "static List<Integer> seen = new ArrayList<>();"),
        "AAAAA"},
       {"hashes by value",
        java_with("Set<String> s = new HashSet<>(List.of(\"\" + n)); System.out.println(2 * n);"),
        "AAAAA"},
       {"hashes by identity",
        java_with("Set<Side> s = new HashSet<>(List.of(Side.values())); System.out.println(2 * n);",
                  "enum Side { L, D }"),
        "AAAAA", Warmth::none},
       {"the JDK's state",
        java_with("System.out.println(System.setProperty(\"seen\", \"1\") == null ? 2 * n : 0);"),
        "AAAAA", Warmth::none}});
}

TEST_F(WarmAndFresh, AgreeOnTheOrderOfPythonsSets) {
  compare_hash_orders("main.py", "print(*{'a', 'b'})");
  compare("main.py", {{"objects in a set", python_with("class A: pass\nseen = {A()}\nprint(2 * n)"),
                       "AAAAA", Warmth::none},
                      {"objects in a dict",
                       python_with("class A: pass\nseen = {A(): {}}\nprint(2 * n)"), "AAAAA"}});
}

TEST_F(WarmAndFresh, AgreeOnTheOrderOfJavasSets) {
  // The loop would have the JDK's iterator compiled, with the order of one case built in.
  compare_hash_orders("Main.java", java_with(R"(
      Set<String> both = Set.of("a", "b");
      for (int round = 0; round < 20000; ++round) for (String one : both) n += one.length();
      System.out.println(String.join(" ", both));)"));
}

TEST_F(WarmAndFresh, ARunNearALimitIsFresh) {
  options.limits.time_seconds = 0.1;  // With the allowance, 2.3 s.
  compare(
      "main.py",
      {{"time",
        python_with("import time\nwhile n == 3 and time.process_time() < 0.6: pass\n"
                    "print(2 * n)"),
        "AAAAA"},
       {"memory", python_with("a = b'1' * (200 << 20) if n == 3 else 0\nprint(2 * n)"), "AAMAA"}});
}

TEST_F(WarmAndFresh, AHeaderThatIsNotNamedIsNotThere) {
  Builder builder(options);
  builder.expect_builds(100);
  const std::string body = "int main() { std::vector<int> v; }\n";
  EXPECT_EQ(build_error(builder, "a.cpp", "#include <bits/stdc++.h>\n" + body), "");
  EXPECT_TRUE(std::ranges::any_of(
      fs::recursive_directory_iterator(options.cache_folder),
      [](const fs::directory_entry& entry) { return entry.path().extension() == ".gch"; }));
  for (const std::string start : {"", "// #include <bits/stdc++.h>\n"})
    EXPECT_THAT(build_error(builder, "a.cpp", start + body), ::testing::HasSubstr("vector"));
  // A macro that comes before the header changes what it holds.
  EXPECT_EQ(build_error(builder, "a.cpp",
                        "#define NDEBUG\n#include <bits/stdc++.h>\n"
                        "int main() { assert(no_such_name); }\n"),
            "");
}

TEST_F(WarmAndFresh, AClassOfAnEarlierBuildIsNotThere) {
  Builder builder(options);
  EXPECT_EQ(build_error(builder, "Main.java", java_with("new Helper();") + "class Helper {}"), "");
  EXPECT_THAT(build_error(builder, "Main.java", java_with("new Helper();")),
              ::testing::HasSubstr("cannot find symbol"));
}

}  // namespace
}  // namespace gridjudge::testing
