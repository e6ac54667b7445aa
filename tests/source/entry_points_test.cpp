#include "source/entry_points.hpp"

#include "submissions/hand_ins.hpp"

namespace gridjudge::testing {
namespace {

bool can_start_in(std::string_view name, std::string_view code) {
  static const Languages languages;
  return has_entry_point(*languages.for_file(name), name, code);
}

TEST(EntryPoint, IsThatOfTheFilesLanguage) {
  for (const auto& [name, code] : Entries{{"a.kt", "fun main() {}"},
                                          {"a.go", "func main() {}"},
                                          {"a.cs", "static async Task<int> Main() {}"},
                                          {"a.swift", "@main struct A {}"},
                                          {"src/main.swift", "print(1)"}}) {
    EXPECT_TRUE(can_start_in(name, code)) << name;
  }
  for (const char* name : {"a.kt", "a.go", "a.cs", "a.swift"}) {
    EXPECT_FALSE(can_start_in(name, "class A { game.main(); new Main(); } // fun main(")) << name;
  }
}

TEST(EntryPoint, MayBeStatementsOutsideAnyFunction) {
  EXPECT_TRUE(can_start_in("a.cs", "using System;\nConsole.WriteLine(1);\nclass A {}"));
  EXPECT_TRUE(can_start_in("a.cs", "while (true) { }"));
  EXPECT_FALSE(can_start_in("a.cs", "#nullable enable\nglobal using A;\n[Flags] enum B { C }"));
  EXPECT_FALSE(can_start_in("a.cs", "using A;\n[assembly: AssemblyTitle(\"a\")]"));
  EXPECT_TRUE(can_start_in("a.swift", "let n = readLine()!\nprint(n)"));
  EXPECT_TRUE(can_start_in("a.swift", "func solve() {}\nsolve()"));
  EXPECT_FALSE(can_start_in("a.swift", "let d = Array(1...4)\nfunc f(for x: Int) { print(x) }"));
}

}  // namespace
}  // namespace gridjudge::testing
