#include "source/edits/text_edit.hpp"

#include <gmock/gmock.h>

namespace gridjudge::testing {
namespace {

using ::testing::Contains;

std::vector<std::string> mended_versions(std::string_view text, Dialect dialect) {
  const Code code(text, dialect);
  std::vector<std::string> versions;
  for (const Mutant& mutant : mutants_of(code, outline_of(code), Edits::to_mend, 1000))
    versions.push_back(TextEdit(code, mutant).applied_to(text));
  return versions;
}

TEST(TextEdit, ReadsAsItsAuthorWouldWriteIt) {
  const auto with = [](std::string_view body) { return fmt::format("void f() {{\r\n{}}}", body); };
  const auto versions =
      mended_versions(with("  if (a)\n    g[y][x] = b ? c : d + 1;\n  e++;\n"), Dialect::c);
  for (const std::string_view body :
       {"  if (a)\n    g[x][y] = b ? c : d + 1;\n  e++;\n",
        "  if (a)\n    g[y][x] = b ? d + 1 : c;\n  e++;\n",
        "  if (a)\n    g[y][x] = b ? c : d;\n  e++;\n", "  if (a)\n    {}\n  e++;\n",
        "  if (a)\n    g[y][x] = b ? c : d + 1;\n"})
    EXPECT_THAT(versions, Contains(with(body)));
}

TEST(TextEdit, ItsDiffKeepsTheEndsOfLines) {
  const std::string_view text = "a += 2\r\nb += 3";
  const Code code(text, Dialect::python);
  EXPECT_EQ(TextEdit(code, {0, {2, 3}, "1"}).as_diff(text, "a.py"),
            "--- a.py\n+++ a.py\n@@ -1,1 +1,1 @@\n-a += 2\r\n+a += 1\r\n");
  EXPECT_THAT(TextEdit(code, {1, {5, 6}, "1"}).as_diff(text, "a.py"),
              ::testing::EndsWith("\n+b += 1\n\\ No newline at end of file\n"));
}

TEST(TextEdit, LeavesNoEmptyBlockInPython) {
  const auto versions = mended_versions("if not a:\n    b += 2\nc += 3\n", Dialect::python);
  EXPECT_THAT(versions, Contains("if not a:\n    pass\nc += 3\n"));
  EXPECT_THAT(versions, Contains("if not a:\n    b += 2\n"));
  EXPECT_THAT(versions, Contains("if a:\n    b += 2\nc += 3\n"));
}

}  // namespace
}  // namespace gridjudge::testing
