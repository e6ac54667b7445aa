#include "source/edits/mutants.hpp"

#include <gmock/gmock.h>

namespace gridjudge::testing {
namespace {

using ::testing::Contains;
using ::testing::Each;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;
using ::testing::Not;

/// Each as its line's number and new text.
std::vector<std::string> edits_of(std::string_view source, Dialect dialect,
                                  std::size_t most = 1000) {
  const Code code(source, dialect);
  std::vector<std::string> edits;
  for (const Mutant& mutant : mutants_of(code, outline_of(code), Edits::to_break, most)) {
    const LineEdit edit = line_edit(code, mutant, "f");
    edits.push_back(fmt::format("{}: {}", edit.line, edit.after));
  }
  return edits;
}

TEST(Mutants, ChangeOneTokenOrDropOneStatementOrClause) {
  EXPECT_THAT(edits_of("int main() {\n  if (a < n && ok)\n    sum += 5;\n}\n", Dialect::c),
              IsSupersetOf({"2: if (a <= n && ok)", "2: if (a < n || ok)", "2: if (a < n )",
                            "2: if ( ok)", "3: sum -= 5;", "3: sum += 4;", "3: sum += 6;", "3: "}));
}

TEST(Mutants, MixUpTheNamesOfARowAndAColumn) {
  EXPECT_THAT(edits_of("void f() {\n  g[r][c] = c;\n}\n", Dialect::c), Contains("2: g[r][c] = r;"));
}

TEST(Mutants, UseNoNameOutsideItsScope) {
  const std::vector<std::string> edits =
      edits_of("void f(int r) {\n  for (int c = 0; c < 9; ++c)\n    g[r][c] = r;\n  sum = r;\n}\n",
               Dialect::c);
  EXPECT_THAT(edits, Contains("3: g[r][c] = c;"));
  EXPECT_THAT(edits, Not(Contains("4: sum = c;")));
}

TEST(Mutants, TakeAnotherLanguagesKeywordForAName) {
  // Were these no declarations, they would be dropped as statements.
  EXPECT_THAT(edits_of("class A { void f() {\n  Scanner in = open();\n} }\n", Dialect::java),
              ::testing::IsEmpty());
  EXPECT_THAT(edits_of("void f() {\n  int is, del;\n}\n", Dialect::c), ::testing::IsEmpty());
  EXPECT_THAT(edits_of("x = new + case\n", Dialect::python), Contains("1: x = new - case"));
}

TEST(Mutants, LeaveRareDeclarationsAlone) {
  EXPECT_THAT(edits_of("void f() {\n  struct P { int x; } p{1};\n}\n", Dialect::c),
              ::testing::IsEmpty());
  EXPECT_THAT(edits_of("class A { void f() {\n  Map<K, ? extends V> m;\n} }\n", Dialect::java),
              ::testing::IsEmpty());
}

TEST(Mutants, LeaveTemplatesStringsCommentsAndDirectivesAlone) {
  EXPECT_THAT(edits_of("#include <map>\nint main() {\n  std::map<int, long> m;  // 1 < 2\n  "
                       "puts(\"1 < 2\");\n}\n",
                       Dialect::c),
              ::testing::ElementsAre("4: "));
}

TEST(Mutants, SpareAFirstValueThatInputReplaces) {
  EXPECT_THAT(edits_of("int main() {\n  int n = 0;\n  int m = 5;\n  cin >> n;\n}\n", Dialect::c),
              ::testing::UnorderedElementsAre("3: int m = 4;", "3: int m = 6;", "4: "));
}

TEST(Mutants, AreFoundInJavaMethods) {
  const auto edits = edits_of(
      "class Main {\n  static int f(int a) {\n    return Math.min(a, 3);\n  }\n}\n", Dialect::java);
  EXPECT_THAT(edits, Contains("3: return Math.max(a, 3);"));
  EXPECT_THAT(edits, Each(HasSubstr("return")));
}

TEST(Mutants, AreFoundInPython) {
  const auto edits =
      edits_of("import sys\nwhile a < 3 and not b:\n    a = a // 2  # 7\n", Dialect::python);
  EXPECT_THAT(edits, IsSupersetOf({"2: while a <= 3 and not b:", "2: while a < 3 or not b:",
                                   "2: while a < 3 and b:", "3: a = a * 2 # 7"}));
  EXPECT_THAT(edits, Each(Not(HasSubstr("1:"))));
}

TEST(Mutants, AreAnEvenSampleIfThereAreTooMany) {
  EXPECT_THAT(edits_of("a()\nb()\nc()\nd()\n", Dialect::python, 2),
              ::testing::ElementsAre("1: ", "3: "));
}

TEST(Mutants, BearAnyPartOfASource) {
  const std::string source =
      "template <class T> struct A { int f() { for (int i = 0; i < 3; ++i) { auto g = [&] { return "
      "x[i] > 1; }; } } };\n"
      "def f(a):\n  if a: return [1, (2 +\n 3)]\n";
  for (const Dialect dialect : {Dialect::c, Dialect::java, Dialect::python}) {
    for (std::size_t cut = 0; cut < source.size(); ++cut) {
      for (const std::string& part : {source.substr(0, cut), source.substr(cut)})
        EXPECT_LT(edits_of(part, dialect).size(), part.size() + 1);
    }
  }
}

}  // namespace
}  // namespace gridjudge::testing
