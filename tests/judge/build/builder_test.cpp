#include <gmock/gmock.h>

#include "judge/judging.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::ThrowsMessage;

TEST_F(Judging, BuildsJavaWhateverItsNamesAndEncoding) {
  options.limits.memory_mb = 128;
  // In CP949: a Korean comment, a Korean class and a Korean answer.
  build("3190 풀이.java",
        "package boj.week1; // \xB9\xEC\r\n"
        "public class \xB9\xEC {\r\n"
        "  static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }\r\n"
        "  public static void main(String[] a) throws Exception {\r\n"
        "    if (System.in.read() == 'm') System.out.println(new long[50000000].length);\r\n"
        "    System.out.println(\"\xB9\xEC \" + deep(200000));\r\n"
        "}}\r\n");
  EXPECT_EQ(verdict("", "뱀 200000"), "AC");
  EXPECT_EQ(verdict("m"), "MLE");
}

TEST_F(Judging, LetsJavaUseItsMemoryAndDoesNotCountItsGarbage) {
  options.limits.memory_mb = 128;  // 272 with the allowance.
  build("a.java", R"(class A { public static void main(String[] a) throws Exception {
    int what = System.in.read();
    if (what == 'a') { System.out.println(new byte[210 << 20].length >> 20); return; }
    if (what == 'o') { System.out.println(new int[210 << 10][252].length >> 10); return; }
    int[][] kept = new int[1300][];
    for (int i = 0; i < 6000; ++i) kept[i % kept.length] = new int[25000];
    System.out.println(9);
  }})");
  EXPECT_EQ(verdict("a", "210"), "AC");  // 210 MiB in one piece.
  EXPECT_EQ(verdict("o", "210"), "AC");  // The same in pieces of 1 KiB.
  EXPECT_EQ(verdict("g"), "AC");         // 124 MiB in use at any time.
}

TEST_F(Judging, DoesNotCountNodesGarbage) {
  options.limits.memory_mb = 128;  // 256 with the allowance, of which 61 are in use at any time.
  build("a.js",
        "const kept = [];\n"
        "for (let i = 0; i < 8000; ++i) kept[i % 800] = new Array(10000).fill(i);\n"
        "console.log(9);");
  EXPECT_EQ(verdict(""), "AC");
}

TEST_F(Judging, LetsNodeUseItsMemory) {
  options.limits.memory_mb = 136;  // 272 with the allowance.
  build("a.js", "console.log(new Uint8Array(210 << 20).fill(1).length >> 20);");
  EXPECT_EQ(verdict("", "210"), "AC");
}

TEST_F(Judging, BuildsCAsOldCompilersDid) {
  build("a.c",
        "twice(n) { if (n < 0) return; return 2 * n; }\n"
        "main() { int *p = 1; long *q = p; printf(\"%d\", twice(4) + (long)q); }");
  EXPECT_EQ(verdict(""), "AC");
}

TEST_F(Judging, BuildsCpp17AndCpp20AndShowsTheErrorsOfTheOneThatWasMeant) {
  const std::string cpp17 =
      "#include <cstdio>\nint concept = 4;\nint requires = 5;\n"
      "int nine() { return concept + requires; }\n";
  const std::string cpp20 =
      "#include <cstdio>\ntemplate <class T> concept Any = true;\n"
      "consteval int nine() { return Any<int> ? 9 : 0; }\n";
  for (const std::string& start : {cpp17, cpp20}) {
    build("a.cpp", start + "int main() { printf(\"%d\", nine()); }");
    EXPECT_EQ(verdict(""), "AC");
    EXPECT_THAT(
        [&] { build("a.cpp", start + "int main() { return typo; }"); },
        ThrowsMessage<SubmissionError>(AllOf(HasSubstr("typo"), Not(HasSubstr("concept")))));
  }
}

TEST_F(Judging, KeepsToTheUsersOwnStandard) {
  use_languages(R"({"cpp": {"dialects": ["gnu++17"]}})");
  EXPECT_THROW(build("a.cpp", "consteval int f() { return 0; } int main() {}"), SubmissionError);
}

TEST_F(Judging, RunsPython) {
  build("random.py",
        "import random, sys\n"
        "what = sys.stdin.read()\n"
        "if what == 'm': data = b'x' * 200_000_000\n"
        "if what == 'h': data = [0] * 2**61\n"
        "if what == 'f': open('input.txt')\n"
        "print(random.choice([9]))\n");
  EXPECT_EQ(verdict(""), "AC");
  EXPECT_EQ(verdict("m"), "MLE");
  EXPECT_EQ(verdict("h"), "MLE");
  const CaseResult missing_file = judge("f");
  EXPECT_THAT(missing_file.message, HasSubstr("FileNotFoundError"));
  EXPECT_THAT(missing_file.hint, HasSubstr("opens input.txt"));
  EXPECT_THAT([&] { build("a.py", "print("); },
              ThrowsMessage<SubmissionError>(HasSubstr("SyntaxError")));
}

TEST_F(Judging, RunsNodeThatReadsDevStdinAndRecursesDeeply) {
  build("a.js",
        "const deep = n => n ? deep(n - 1) + 1 : 0;\n"
        "console.log(deep(Number(require('fs').readFileSync('/dev/stdin', 'utf8'))));");
  EXPECT_EQ(verdict("100000\n", "100000"), "AC");
}

TEST_F(Judging, ConfinesTheCompiler) {
  const std::string secret = put(folder / "secret.h", "int main() {}");
  EXPECT_THAT([&] { build("a.cpp", "#include \"" + secret + "\""); },
              ThrowsMessage<SubmissionError>(HasSubstr("No such file")));
  // The limit on address space bounds this test even if ours should fail.
  use_languages(R"({"c": {"build": ["sh", "-c", "ulimit -v 300000; gcc $0", "{source}"]}})");
  EXPECT_THROW(build("a.c", "#include \"/dev/zero\""), SubmissionError);
}

TEST_F(Judging, NamesThePackageOfAMissingToolchain) {
  use_languages(R"({"c": {"build": ["no-such-compiler"]}})");
  EXPECT_THAT([&] { build("a.c", ""); }, ThrowsMessage<MachineError>(HasSubstr("package gcc")));
}

TEST_F(Judging, DoesNotBlameASubmissionForABrokenToolchain) {
  use_languages(R"({"c": {"build": ["gcc", "{sources}", "-lno-such-library"]}})");
  EXPECT_THAT([&] { build("a.c", "int main() {}"); },
              ThrowsMessage<MachineError>(HasSubstr("no-such-library")));
}

TEST_F(Judging, ShowsAToolchainOutsideUsrButNotWhatLiesBesideIt) {
  const auto put_script = [&](const char* name, const std::string& text) {
    fs::permissions(put(folder / name, "#!/bin/sh\n" + text), static_cast<fs::perms>(0755));
    return (folder / name).string();
  };
  put(folder / "tool/lib/part", "library");
  put(folder / "tool/secret", "secret");
  const std::string real = put_script("tool/bin/tool", "cd ${0%/*}/..; cat lib/part secret; true");
  const std::string shim = put_script("shims/tool", "echo " + real);
  use_languages(
      fmt::format(R"({{"x": {{"extensions": [".x"], "run": ["{0}"], "locate": ["{0}"]}}}})", shim));
  build("a.x", "");
  EXPECT_EQ(verdict("", "library"), "AC");
}

TEST_F(Judging, CachesBuildsByContent) {
  use_languages(R"({"x": {"extensions": [".x"], "run": ["cat", "{binary}"],
                          "build": ["sh", "-c", "date +%N%s >{binary}"]}})");
  const auto stamp_of = [&](const char* name, const char* code) {
    build(name, code);
    return judge("").actual;
  };
  const std::string first = stamp_of("a.x", "1");
  EXPECT_EQ(stamp_of("renamed.x", "1"), first);
  EXPECT_NE(stamp_of("a.x", "2"), first);
}

}  // namespace
}  // namespace gridjudge::testing
