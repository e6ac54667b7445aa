#include <set>

#include <gmock/gmock.h>

#include "core/system/child_process.hpp"
#include "core/text/characters.hpp"
#include "submissions/archives/zip_writer.hpp"
#include "support/sandbox.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// The folder `p`, whose task is to print a number and its double.
class ForeignFolder : public ::testing::Test {
 protected:
  static constexpr const char* kRight = "n = int(input())\nprint(n, 2 * n)\n";
  static constexpr const char* kWrongAtSeven = "n = int(input())\nprint(n, 2 * n + (n == 7))\n";

  void SetUp() override {
    SKIP_WITHOUT_SANDBOX();
    put(here_ / "right.py", kRight);
    put(here_ / "wrong.py", kWrongAtSeven);
    create_folders(here_ / "temporary");
  }
  void add(const std::string& name, std::string_view text) const { put(here_ / "p" / name, text); }

  /// Returns what it printed. No call may name a temporary folder, or leave one behind.
  std::string call(const std::string& arguments, int exit_code = 0) const {
    fs::remove(here_ / "r.json");
    const Outcome outcome =
        here_.shell("TMPDIR=$PWD/temporary XDG_CACHE_HOME=$PWD/cache \"$0\" " + arguments);
    EXPECT_EQ(outcome.exit_code, exit_code) << arguments << '\n' << outcome;
    const std::string report = fs::exists(here_ / "r.json") ? contents(here_ / "r.json") : "";
    EXPECT_THAT(outcome.out + outcome.err + report, Not(HasSubstr("/temporary/"))) << arguments;
    EXPECT_THAT(files_below(here_ / "temporary"), IsEmpty()) << arguments;
    return outcome.out + outcome.err;
  }
  json::value reported(std::string_view pointer) const {
    return here_.read_json("r.json").at_pointer(pointer);
  }
  /// Such as "AC WA".
  std::string verdicts_of(const std::string& arguments, int exit_code = 0) const {
    call(arguments + " --report r.json", exit_code);
    const json::value rows = reported("/submissions");
    Words verdicts;
    for (const json::value& row : rows.as_array())
      verdicts.emplace_back(row.at("verdict").as_string());
    return joined_by(verdicts, " ");
  }

  Workspace here_;
};

class SiteFolder : public ForeignFolder {
 protected:
  static constexpr const char* kLimits = "timeLimitMs: 1500\nmemoryLimitMb: 128\n";

  SiteFolder() { add("correct_plain.py", kRight); }
};

TEST_F(SiteFolder, ASolutionAndAGeneratorAreEnoughToCheck) {
  add("generator_digit.py", "import sys\nprint(int(sys.argv[1]) % 3 + 6)\n");
  call("check p wrong.py --time-limit 5 --report r.json", 1);
  EXPECT_EQ(reported("/counterexample/input"), "7\n");
  EXPECT_THAT(call("run p", 2), HasSubstr("p: this has no cases"));
}

TEST_F(SiteFolder, AStoredCaseThatFailsWaitsForNoGenerator) {
  add("metadata.yaml", kLimits);
  add("generator.c", "This does not build.");
  add("seven.in", "7\n");
  EXPECT_THAT(call("check p wrong.py", 1), Not(HasSubstr("generator.c")));
  EXPECT_THAT(call("check p right.py", 2), HasSubstr("generator.c is not used"));
}

TEST_F(SiteFolder, ASolutionAndInputsAreEnoughToCheck) {
  add("one.in", "1\n");
  call("check p wrong.py");
  add("my seven.in", "\uFEFF7\r\n");
  call("check p wrong.py --report r.json", 1);
  EXPECT_EQ(reported("/counterexample/input"), "7\n");
}

TEST_F(SiteFolder, EveryKindOfCaseGetsItsAnswer) {
  add("metadata.yaml", kLimits);
  add("sample_1.in", "1\n");
  add("sample_1.out", "1 2\n");
  add("additional_1.in", "2\n");
  add("testcase_1.txt", "3\n");
  add("testcase_2.in.txt", "4\n");
  add("testcase_2.out.txt", "4\n8\n");
  add("singlegen_big.py", "print(7)");
  add("singlegen_known.py", "print(5)");
  add("singlegen_known.py.out", "5\n10\n");
  call("export p --format oj --out e");
  Words answers;
  for (const std::string& name : files_below(here_ / "e")) {
    if (name.ends_with(".out")) answers.push_back(contents(here_ / "e" / name));
  }
  EXPECT_THAT(answers, ElementsAre("1 2\n", "2 4\n", "7 14\n", "5\n10\n", "3 6\n", "4\n8\n"));
  EXPECT_THAT(call("validate p p"), AllOf(HasSubstr("p: 4 valid"), HasSubstr("were not read")));
}

TEST_F(SiteFolder, IsJudgedAsOnBaekjoonEvenWhereADatasetCarriesIt) {
  add("metadata.yaml", kLimits);
  add("generator.py", "print(7)");
  add("seven.in", "7\n");
  put(here_ / "class/a.py", "print(7, 14, sep='\\n')");
  put(here_ / "class/b.py", "print(7, 14, sep='  ')");
  call("generate p --count 1 --out d");
  EXPECT_EQ(verdicts_of("grade p --programs class --tokens-only"), "AC AC");
  EXPECT_EQ(verdicts_of("grade p --programs class"), "AC WA");
  EXPECT_EQ(reported("/dataset/path"), "p");
  fs::remove_all(here_ / "p");
  EXPECT_EQ(verdicts_of("grade d --programs class"), "AC WA");
  EXPECT_EQ(reported("/dataset/problem"), "p");
  // Python's allowance is three times the limit, and two seconds.
  EXPECT_EQ(reported("/submissions/0/limits/time_seconds"), 6.5);
  call("generate d/package --count 1 --out again");
}

TEST_F(SiteFolder, VerifyNamesTheUsersFiles) {
  add("metadata.yaml", std::string(kLimits) + "codes: {correct_pinned.txt: pypy3}\n");
  add("correct_pinned.txt", kRight);
  add("correct_old.pas", "begin end.");
  add("rejected_seven.py", kWrongAtSeven);
  add("sample_1.in", "1\n");
  EXPECT_THAT(call("verify p/ --report r.json", 1),
              AllOf(HasSubstr("p/rejected_seven.py: it got"), HasSubstr("3 submissions"),
                    HasSubstr("p/correct_old.pas is left out"), HasSubstr(" 1 error")));
  add("sample_1.out", "1 3\n");
  EXPECT_THAT(call("check p right.py", 2), HasSubstr("p/sample_1.out: by this answer"));
  add("word.in", "one\n");
  EXPECT_THAT(call("run p", 2), HasSubstr("for p/word.in: p/correct_pinned.txt fails"));
}

TEST_F(SiteFolder, ASecondSolutionIsLeftOutIfItsToolsAreMissing) {
  put(here_ / "languages.json", R"({"node": {"build": ["no-such-node", "{source}"]}})");
  add("correct_other.js", "");
  add("seven.in", "7\n");
  EXPECT_THAT(call("check p wrong.py --time-limit 5 --languages languages.json", 1),
              HasSubstr("p/correct_other.js is left out, as this machine lacks"));
}

TEST_F(SiteFolder, AProblemWithoutInputHasOneEmptyCase) {
  add("metadata.yaml", std::string(kLimits) + "outputOnly: true\n");
  add("correct_plain.py", "print('Hello')");
  put(here_ / "class/a.py", "print('Hello')");
  put(here_ / "class/b.py", "print('hello')");
  EXPECT_EQ(verdicts_of("grade p --programs class"), "AC WA");
  call("check p class/b.py", 1);
}

TEST_F(SiteFolder, ACheckerSeesOutputsWithoutTrailingBlanks) {
  add("metadata.yaml", std::string(kLimits) + "isSpecialJudge: true\n");
  add("seven.in", "7\n");
  EXPECT_THAT(call("check p right.py", 2),
              AllOf(HasSubstr("p/metadata.yaml:3:17: "), HasSubstr("add its checker.cpp")));
  add("checker.cpp", "int main() {}");
  EXPECT_THAT(call("check p right.py", 2), HasSubstr("p/checker.cpp: the package asks for"));
  add("checker.cpp", R"(#include "testlib.h"
int main(int argc, char** argv) {
  registerTestlibCmd(argc, argv);
  if (ouf.readLine() != "14 7") quitf(_wa, "no");
  quitf(_ok, "yes");
})");
  put(here_ / "class/a.py", "print('14 7  ')");
  put(here_ / "class/b.py", "print('7 14')");
  EXPECT_EQ(verdicts_of("grade p --programs class"), "AC WA");
  add("correct_plain.py", "print(14, 7)");
  call("export p --format kattis --out k");
  EXPECT_EQ(verdicts_of("grade k --programs class"), "AC WA");
}

TEST_F(SiteFolder, ACaseThatTheCheckerCannotJudgeIsDroppedUnlessItIsStored) {
  add("metadata.yaml", kLimits);
  add("generator.py", "import sys\nprint(int(sys.argv[1]) % 2 + 6)");
  add("testlib.h", "#include <stdio.h>\n");
  add("checker.cpp", R"(#include "testlib.h"
int main(int, char** argv) { return fgetc(fopen(argv[1], "r")) == '6' ? 3 : 0; })");
  EXPECT_THAT(call("check p right.py --budget 1"), HasSubstr("the smallest is:\n  6\n"));
  add("singlegen_six.py", "print(6)");
  EXPECT_THAT(call("check p right.py --budget 1"), HasSubstr("left out the case"));
  add("six.in", "6\n");
  EXPECT_THAT(call("check p right.py --budget 1", 3), HasSubstr("p/six.in: "));
}

TEST_F(SiteFolder, AnAnswerToTheSitesRandomNumbersIsNotHeldAgainstOurs) {
  add("metadata.yaml", kLimits);
  add("singlegen_random.cpp", R"(#include "testlib.h"
int main(int argc, char** argv) {
  registerGen(argc, argv, 1);
  printf("%d\n", rnd.next(1, 6));
})");
  add("singlegen_random.cpp.out", "7 14\n");
  EXPECT_EQ(verdicts_of("grade p --programs right.py"), "AC");
}

TEST_F(SiteFolder, GenerateRefusesAFullFolderBeforeItBuildsAnything) {
  add("generator.py", "print(7)");
  add("correct_plain.py", "def (");
  put(here_ / "d/mine.in", "1\n");
  EXPECT_THAT(call("generate p --count 1 --out d", 2), HasSubstr("--force"));
}

TEST_F(SiteFolder, NoCaseGivesNoVerdict) {
  add("metadata.yaml", kLimits);
  add("singlegen_1.py", "print('no number')");
  EXPECT_THAT(call("check p wrong.py", 2),
              AllOf(HasSubstr("no case was tried"), HasSubstr("left out the case")));
}

TEST_F(SiteFolder, ASecondSolutionThatDoesNotBuildIsLeftOut) {
  add("metadata.yaml", kLimits);
  add("correct_second.py", "def (");
  add("seven.in", "7\n");
  EXPECT_THAT(call("check p wrong.py", 1), HasSubstr("correct_second.py is left out"));
}

TEST_F(SiteFolder, ALinkToAFileOutsideMakesNoSample) {
  add("metadata.yaml", kLimits);
  put(here_ / "private.txt", "7\n");
  fs::create_symlink(here_ / "private.txt", here_ / "p/sample_1.in");
  add("generator.py", "print(3)");
  call("generate p --count 1 --out d");
  EXPECT_THAT(files_below(here_ / "d"), ::testing::Each(Not(HasSubstr("sample"))));
}

TEST_F(SiteFolder, LetterCaseStillCountsInAKattisExport) {
  add("metadata.yaml", kLimits);
  add("correct_plain.py", "print('Yes')");
  add("seven.in", "7\n");
  put(here_ / "class/a.py", "print('Yes')");
  put(here_ / "class/b.py", "print('YES')");
  for (const std::string format : {"kattis", "kattis-2025"}) {
    call(fmt::format("export p --format {0} --out {0}", format));
    EXPECT_EQ(verdicts_of("grade " + format + " --programs class"), "AC WA") << format;
  }
}

TEST_F(SiteFolder, APlainDatasetStaysOneBesideASolution) {
  add("1.in", "7\n");
  add("1.out", "7 14\n");
  put(here_ / "class/a.py", "print(7, 14, sep='\\n')");
  EXPECT_EQ(verdicts_of("grade p --programs class --time-limit 5 --memory-limit 256"), "WA");
}

/// A standard package: it stores the first test, and no answer.
class PolygonFolder : public ForeignFolder {
 protected:
  static constexpr const char* kXml = R"(<?xml version="1.0" encoding="utf-8"?>
<problem>
  <judging input-file="" output-file="">
    <testset name="tests">
      <time-limit>2500</time-limit>
      <memory-limit>268435456</memory-limit>
      <test-count>3</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests>
        <test method="manual" sample="true"/>
        <test method="generated" cmd="sum 1 null 2"/>
        <test method="generated" cmd="sum 3 null 4"/>
      </tests>
    </testset>
  </judging>
  <files>
    <resources><file path="files/testlib.h"/></resources>
    <executables><executable><source path="files/sum.py" type="python.3"/></executable></executables>
  </files>
  <assets>
    <checker type="testlib"><source path="files/check.cpp" type="cpp.g++17"/></checker>
    <validators><validator><source path="files/digit.py" type="python.3"/></validator></validators>
    <solutions>
      <solution tag="main"><source path="solutions/a.py" type="python.3"/></solution>
      <solution tag="accepted"><source path="solutions/old.py" type="python.2"/></solution>
      <solution tag="wrong-answer"><source path="solutions/b.py" type="python.pypy3"/></solution>
      <solution tag="do-not-run"><source path="solutions/absent.py" type="python.3"/></solution>
    </solutions>
  </assets>
</problem>
)";
  /// Only the package's own header has this function. It is also quick to build.
  static constexpr const char* kHeader = R"(#include <stdio.h>
int compare_second_numbers(char** argv) {
  FILE* answer = fopen(argv[3], "r");
  if (!answer) return fprintf(stderr, "FAIL Answer file not found: \"%s\"\n", argv[3]), 3;
  int due = 0, given = -1;
  fscanf(answer, "%*d %d", &due);
  fscanf(fopen(argv[2], "r"), "%*d %d", &given);
  return due != given;
})";

  PolygonFolder() {
    for (const auto& [name, text] : files_) add(name, text);
  }

  FileTexts files_{{"problem.xml", kXml},
                   {"files/testlib.h", kHeader},
                   {"files/check.cpp",
                    "#include \"testlib.h\"\nint main(int, char** argv) { return "
                    "compare_second_numbers(argv); }"},
                   {"files/sum.py", "import sys\nprint(int(sys.argv[1]) + int(sys.argv[3]))\n"},
                   {"files/digit.py", "import sys\nsys.exit(len(sys.stdin.buffer.read()) != 2)\n"},
                   {"solutions/a.py", kRight},
                   {"solutions/old.py", "print 1"},
                   {"solutions/b.py", kWrongAtSeven},
                   {"tests/01", "1\n"}};
};

TEST_F(PolygonFolder, AStandardPackageMakesItsTestsAndCallsItsGenerators) {
  EXPECT_EQ(verdicts_of("verify p"), "AC WA");
  EXPECT_THAT(contents(here_ / "r.json"), HasSubstr("p/solutions/old.py is left out"));
  put(here_ / "class/a.py", "print(0, 2 * int(input()))");
  EXPECT_EQ(verdicts_of("grade p --programs class"), "AC");
  EXPECT_EQ(reported("/submissions/0/limits/time_seconds"), 2.5);
  EXPECT_EQ(reported("/submissions/0/limits/memory_mb"), 256);

  call("generate p --count 1 --out d");
  call("generate d/package --count 12 --seed 1 --out e");
  std::set<std::string> inputs;
  for (const std::string& name : files_below(here_ / "e")) {
    if (name.ends_with(".in")) inputs.insert(contents(here_ / "e" / name));
  }
  EXPECT_THAT(inputs, ElementsAre("3\n", "7\n"));

  add("files/sum.py", "print(10)");
  EXPECT_THAT(call("run p", 2), HasSubstr("no answer can be made for p/files/sum.py "));
}

TEST_F(PolygonFolder, TheMainSolutionGivesTheAnswers) {
  const std::string xml = with_each_replaced(kXml, "tag=\"main\"", "tag=\"accepted\"");
  add("problem.xml", with_each_replaced(xml, "tag=\"wrong-answer\"", "tag=\"main\""));
  add("solutions/a.py", kWrongAtSeven);
  add("solutions/b.py", kRight);
  EXPECT_EQ(verdicts_of("grade p --programs right.py wrong.py"), "AC WA");
}

TEST_F(PolygonFolder, AKattisExportCallsItsProgramsAsKattisDoes) {
  call("export p --format kattis-2025 --out k");
  EXPECT_FALSE(fs::exists(here_ / "k/gridjudge-origin.yaml"));
  EXPECT_EQ(verdicts_of("verify k"), "AC WA");
  EXPECT_EQ(here_.shell("echo 7 | k/input_validators/digit/run").exit_code, 42);
  EXPECT_EQ(here_.shell("echo 77 | k/input_validators/digit/run").exit_code, 43);
}

TEST_F(PolygonFolder, AFullPackageForWindowsIsReadFromItsZip) {
  files_.insert({{"tests/02", "3\n"},
                 {"tests/03", "7\n"},
                 {"tests/01.a", "1 2\n"},
                 {"tests/02.a", "3 6\n"},
                 {"tests/03.a", "7 15\n"}});
  files_["files/sum.py"] = "it is never run";
  FileTexts zipped;
  for (const auto& [name, text] : files_)
    zipped["twice/" + name] = with_each_replaced(text, "\n", "\r\n");
  put(here_ / "twice-3.zip", zip_of(zipped));
  EXPECT_EQ(verdicts_of("grade twice-3.zip --programs right.py wrong.py"), "WA AC");
  EXPECT_EQ(reported("/dataset/path"), "twice-3.zip");
  EXPECT_THAT(call("check twice-3.zip right.py", 2),
              HasSubstr("twice-3.zip/twice/tests/03.a: by this answer"));
  // Without its extension, this name is that of the folder above.
  put(here_ / "...zip", zip_of(zipped));
  EXPECT_EQ(call("solve ...zip p/tests/01"), "1 2\n");
  put(here_ / "cut.zip", zip_of(zipped).substr(0, 200));
  EXPECT_THAT(call("verify cut.zip", 2), HasSubstr("cut.zip cannot be read"));
}

TEST_F(PolygonFolder, WhatCannotBeJudgedIsRefusedAtItsPlace) {
  const auto refusal_with = [&](std::string_view old, std::string_view fresh) {
    add("problem.xml", with_each_replaced(kXml, old, fresh));
    return call("grade p --programs right.py", 2);
  };
  EXPECT_THAT(refusal_with("<assets>", "<assets><interactor/>"),
              HasSubstr("p/problem.xml:21:11: the package asks for an interactive"));
  EXPECT_THAT(refusal_with("input-file=\"", "input-file=\"in.txt"), HasSubstr("3:3: the package"));
  EXPECT_THAT(refusal_with("<judging", "<judging run-count=\"2\""), HasSubstr("run twice"));
  EXPECT_THAT(refusal_with("testlib.h\"/>",
                           "grader.cpp\"><assets><asset name=\"solution\"/></assets></file>"),
              HasSubstr("a grader"));
  EXPECT_THAT(refusal_with("cpp.g++17", "java11"), HasSubstr("p/files/check.cpp: the package"));
  EXPECT_THAT(refusal_with("2500", "soon"), HasSubstr("5:7: found 'soon', expected a whole"));
  EXPECT_THAT(refusal_with(">3<", ">4<"), HasSubstr("found '4', expected 3"));
  EXPECT_THAT(refusal_with("%02d", "%s"), HasSubstr("expected a pattern"));
  EXPECT_THAT(refusal_with("tests/%", "lost/%"), HasSubstr("p/lost/01: cannot open"));
  EXPECT_THAT(refusal_with("solutions/a.py", "../right.py"), HasSubstr("a file in the package"));
  EXPECT_THAT(refusal_with("sum 1", "product 1"), HasSubstr("12:9: found 'product'"));
  EXPECT_THAT(refusal_with("</judging>", ""), HasSubstr("this is not XML"));
  EXPECT_THAT(refusal_with(" cmd=", " from-file=\"2\" cmd="), HasSubstr("give the full package"));
  EXPECT_THAT(refusal_with(" cmd=", " points=\"50\" cmd="), HasSubstr("Polygon's points"));
  EXPECT_EQ(call("solve p p/tests/01"), "1 2\n");
}

}  // namespace
}  // namespace gridjudge::testing
