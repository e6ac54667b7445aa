#include "submissions/find_program.hpp"

#include "submissions/sources_fixture.hpp"

namespace gridjudge::testing {
namespace {

TEST_F(Sources, AreFoundAmongOtherFiles) {
  const ProgramSource program =
      find({{"새로운\u2005게임 1.CPP", "int main() {}"},
            {"README.md", ""},
            {"input.txt", ""},
            {"a.exe", ""},
            {"a.o", ""},
            {"cmake-build-debug/CMakeCXXCompilerId.cpp", "int main() {}"}});
  EXPECT_EQ(program.language->name, "cpp");
  EXPECT_EQ(program.files.size(), 1);
  EXPECT_THAT(program.compiled, ElementsAre("main.cpp"));
}

TEST_F(Sources, MaySpanSeveralFiles) {
  const ProgramSource program = find({{"game.cpp", "// main() calls this\n#include \"game.h\""},
                                      {"game.h", ""},
                                      {"inline.cpp", "int help() {}"},
                                      {"start.cpp", "#include \"inline.cpp\"\nint main() {}"}});
  EXPECT_THAT(program.compiled, ElementsAre("start.cpp", "game.cpp"));
  EXPECT_EQ(program.files.size(), 4);
  EXPECT_EQ(find({{"board.py", "N = 1"}, {"play.py", "from board import N"}}).files[0].name,
            "play.py");
  EXPECT_EQ(find({{"lib/board.py", "N = 1"}, {"play.py", "from lib import board"}}).files[0].name,
            "play.py");
}

TEST_F(Sources, ThatAreAbsentGetTheCauseAndTheWayOut) {
  EXPECT_THAT(used({{"essay.pdf", ""}}), HasSubstr("no program: found essay.pdf"));
  EXPECT_THAT(used({{"a.adb", ""}}), ::testing::ContainsRegex("Ada.*--languages FILE"));
  EXPECT_THAT(used({{"a.scala", ""}, {"test_a.py", "print(1)"}}), HasSubstr("Scala"));
  EXPECT_THAT(used({{"a.jar", ""}}), HasSubstr("hand in its source"));
  EXPECT_THAT(used({{"a.ipynb", "{"}}), HasSubstr("not a notebook"));
}

TEST_F(Sources, AreSoughtInAnUnreadableArchiveOnlyIfNoProgramIsOutside) {
  EXPECT_THAT(find({{"a.py", kPython}, {"photos.zip", "damaged"}}).left_out,
              ElementsAre("photos.zip"));
  EXPECT_THAT(used({{"test_a.py", "print(1)"}, {"a.zip", "damaged"}}),
              HasSubstr("a.zip cannot be read"));
}

TEST_F(Sources, ThatAreLeftOutAreListedBriefly) {
  Entries files = {{"a.py", kPython}};
  for (int index = 0; index < 25; ++index) files.emplace_back(std::to_string(index) + ".in", "");
  EXPECT_EQ(find(files).left_out.at(20), "and 5 more");
}

TEST_F(Sources, MayBeNotebooksOrEndInTxt) {
  const std::string notebook = R"nb({"cells": [
      {"cell_type": "markdown", "source": "Words"},
      {"cell_type": "code", "source": ["!pip install x\n", "if 1:\n", "  %cd ..\n", "%time f()"]},
      {"cell_type": "code", "source": "%%bash\nls"},
      {"cell_type": "code", "source": "%%time\nprint(input())"}]})nb";
  EXPECT_EQ(find({{"a.ipynb", notebook}}).files[0].code,
            "pass\nif 1:\n  pass\nf()\nprint(input())\n");
  EXPECT_EQ(used({{"report.ipynb", notebook}, {"a.py", kPython}, {"b.py.txt", "print(1)"}}),
            "a.py");
  EXPECT_THAT(find({{"a.ipynb",
                     R"({"cells": [{"cell_type": "code", "source": "%%writefile a.c\nmain("}]})"}})
                  .compiled,
              ElementsAre("main.c"));
  EXPECT_THAT(find({{"a.c.txt", kCpp}, {"b.c.txt", "int b;"}}).compiled, ElementsAre("a.c", "b.c"));
}

TEST_F(Sources, MayBeANotebookWithNumbersThatJsonLacks) {
  const std::string notebook =
      R"nb({"cells": [{"cell_type": "code", "source": "print(\"NaN\", NaN)",
      "outputs": [{"data": {"application/json": [NaN, Infinity, -Infinity]}}]}]})nb";
  EXPECT_EQ(find({{"a.ipynb", notebook}}).files[0].code, "print(\"NaN\", NaN)\n");
}

TEST_F(Sources, BecomeUtf8UnlessTheyDeclareAnEncoding) {
  EXPECT_EQ(find({{"a.py", "# \xB9\xEC\r\n"}}).files[0].code, "# 뱀\r\n");
  EXPECT_EQ(find({{"a.java", "class A { int a\xF1o; char e = '\xE9'; }"}}).files[0].code,
            "class A { int año; char e = 'é'; }");
  EXPECT_EQ(find({{"a.java", "class \x8C\x63 {}"}}).files[0].code, "class 똠 {}");
  EXPECT_EQ(find({{"a.py", as_utf16("pass")}}).files[0].code, "pass");
  EXPECT_EQ(find({{"a.java", "\uFEFFclass A {}"}}).files[0].code, "class A {}");
  const std::string declared = "# coding: cp949\n# \xB9\xEC";
  EXPECT_EQ(find({{"a.py", declared}}).files[0].code, declared);
}

}  // namespace
}  // namespace gridjudge::testing
