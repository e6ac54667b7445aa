// The languages whose toolchains are optional. Each program answers 9 after deep recursion, or by
// its input's letter: crashes (c), takes too much memory (m), or keeps much and drops more (g).

#include <gmock/gmock.h>

#include "judge/judging.hpp"

#define SKIP_WITHOUT(tool) \
  if (find_on_path(tool).empty()) GTEST_SKIP() << (tool) << " is not on the PATH"

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class MoreLanguages : public Judging {
 protected:
  MoreLanguages() { options.limits = {.time_seconds = 10, .memory_mb = 128}; }

#ifdef __SANITIZE_ADDRESS__
  void SetUp() override { GTEST_SKIP() << "slow, and it runs no code of ours that others do not"; }
#endif

  void expect_every_verdict(const std::string& name, const std::string& code) {
    build(name, code);
    for (const auto& [input, right] :
         {std::pair{"a\n", "AC"}, {"c\n", "RE"}, {"m\n", "MLE"}, {"g\n", "AC"}}) {
      const CaseResult result = judge(input, "뱀 9");
      EXPECT_EQ(name_of(result.verdict), std::string_view(right))
          << input << result.message << result.actual;
    }
    EXPECT_THAT([&] { build(name, code + "\n}"); },
                ThrowsMessage<SubmissionError>(HasSubstr("rror")));
  }
};

TEST_F(MoreLanguages, PyPy) {
  SKIP_WITHOUT("pypy3");
  options.chosen_languages = {"pypy"};
  expect_every_verdict("풀이.py", R"(import sys, __pypy__
sys.setrecursionlimit(100000)
def deep(n): return deep(n - 1) + 1 if n else 0
what = input()
if what == 'c': [][0]
if what == 'm': kept = [[i] * 100000 for i in range(1000)]
if what == 'g':
    kept = [None] * 2700
    for i in range(9000): kept[i % 2700] = [i] * 10000
print('뱀', deep(20000) - 19991))");
}

TEST_F(MoreLanguages, Kotlin) {
  SKIP_WITHOUT("kotlinc");
  const Outcome version = Process({"kotlinc", "-version"}, "/").wait();
  if (version.err.find("kotlinc-jvm 1.3") != std::string::npos)
    GTEST_SKIP() << "too old: " << version.err;
  expect_every_verdict("풀이 1.kt", R"(package boj.week1
fun deep(n: Int): Int = if (n == 0) 0 else deep(n - 1) + 1
fun main() {
  when (readln()) {
    "c" -> error("crash")
    "m" -> println(ByteArray(400 shl 20).size)
    "g" -> repeat(3) { ByteArray(210 shl 20) }
  }
  println("뱀 ${deep(200000) - 199991}")
})");
}

TEST_F(MoreLanguages, Go) {
  SKIP_WITHOUT("go");
  expect_every_verdict("snake_test.go", R"(package main
import ("bytes"; "fmt")
func deep(n int) int { if n == 0 { return 0 }; return deep(n-1) + 1 }
var kept [][]byte
func keep(mib, total int) {
  kept = make([][]byte, mib)
  for i := 0; i < total; i++ { kept[i%mib] = bytes.Repeat([]byte{1}, 1<<20) }
}
func main() {
  var what string
  fmt.Scan(&what)
  if what == "c" { panic("crash") }
  if what == "m" { keep(800, 800) }
  if what == "g" { keep(450, 1200) }
  fmt.Println("뱀", deep(200000)-199991)
})");
}

TEST_F(MoreLanguages, GoFindsItsPackagesWhateverReleaseMadeTheModule) {
  SKIP_WITHOUT("go");
  put(folder / "hw/go.mod", "module snake/hw\r\n\r\ngo 1.21.99\r\n\r\ntoolchain go1.99.1\r\n");
  put(folder / "hw/board/size.go", "package board\nfunc Size[T int]() T { return 9 }");
  put(folder / "hw/cmd/play/main.go",
      R"(package main; import ("fmt"; "snake/hw/board"); func main() { fmt.Println(board.Size[int]()) })");
  build("hw");
  EXPECT_EQ(verdict(""), "AC");
}

TEST_F(MoreLanguages, GoWithoutItsRootIsNotACompileError) {
  SKIP_WITHOUT("go");
  use_languages(R"({"go": {"build": ["GOROOT=/nowhere", "go", "build", "{sources}"]}})");
  EXPECT_THAT([&] { build("a.go", "package main\nfunc main() {}"); },
              ThrowsMessage<MachineError>(HasSubstr("golang-go")));
}

TEST_F(MoreLanguages, CSharp) {
  SKIP_WITHOUT("mcs");
  expect_every_verdict("Program.cs", R"(using System; using System.Linq; using System.Numerics;
namespace Boj { class Snake {
  static int Deep(int n) => n == 0 ? 0 : Deep(n - 1) + 1;
  static void Keep(int mib, int total) {
    var kept = new byte[mib][];
    foreach (int i in Enumerable.Range(0, total)) {
      kept[i % mib] = new byte[1 << 20];
      for (int j = 0; j < 1 << 20; j += 4096) kept[i % mib][j] = 1;
    }
  }
  static void Main() {
    var (what, nine) = (Console.ReadLine(), new BigInteger(Deep(200000) - 199991));
    if (what == "c") throw new Exception();
    if (what == "m") Keep(400, 400);
    if (what == "g") Keep(170, 800);
    Console.WriteLine($"뱀 {nine}");
  }
}})");
}

TEST_F(MoreLanguages, CSharpInSeveralFiles) {
  SKIP_WITHOUT("mcs");
  put(folder / "hw/Game/Board.cs", "namespace Game { class Board { public const int Size = 9; } }");
  put(folder / "hw/Program.cs",
      "class Program { static void Main() { System.Console.WriteLine(Game.Board.Size); } }");
  build("hw");
  EXPECT_EQ(verdict(""), "AC");
}

TEST_F(MoreLanguages, Swift) {
  SKIP_WITHOUT("swiftc");
  expect_every_verdict("풀이.swift", R"swift(import Foundation
func deep(_ n: Int) -> Int { n == 0 ? 0 : deep(n - 1) + 1 }
let what = readLine()!.components(separatedBy: " ")[0]
var kept = [[UInt8]](repeating: [], count: what == "m" ? 800 : 450)
if what == "c" { fatalError() }
if what != "a" { for i in 0..<900 { kept[i % kept.count] = [UInt8](repeating: 1, count: 1 << 20) } }
print("뱀 \(deep(200000) - 199991)"))swift");
}

}  // namespace
}  // namespace gridjudge::testing
