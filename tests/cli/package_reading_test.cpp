#include <sys/stat.h>

#include "cli/any_problem.hpp"
#include "cli/packages.hpp"
#include "core/text/characters.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class ReadPackage : public DoublingPackage {
 protected:
  static constexpr const char* kDoublesInCpp =
      "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }\n";

  /// Stands in for testlib.h: its checkers take INPUT OUTPUT ANSWER, and their exit codes are
  /// macros that anyone may redefine.
  static constexpr const char* kTestlib = R"(#include <stdio.h>
#include <stdlib.h>
#ifndef OK_EXIT_CODE
#define OK_EXIT_CODE 0
#endif
static void registerTestlibCmd(char** argv) {
  if (fopen(argv[3], "r")) return;
  fprintf(stderr, "FAIL Answer file not found: \"%s\"\n", argv[3]);
  exit(3);
}
)";

  ReadPackage() { add("submissions/accepted/a.py", kDoubles); }

  /// The call must be refused. The time bound is there only to end a hang.
  std::string refusal_of(const std::string& arguments) const {
    const Outcome outcome =
        here_.shell("XDG_CACHE_HOME=$PWD/cache timeout 120 \"$0\" " + arguments);
    EXPECT_EQ(outcome.exit_code, 2) << arguments << '\n' << outcome;
    return outcome.err;
  }
};

TEST_F(ReadPackage, TheFormatsExtensionsGiveTheLanguage) {
  add("submissions/accepted/b.C", kDoublesInCpp);
  add("submissions/accepted/c.py3", kDoubles);
  EXPECT_EQ(call("verify p", 0), "AC AC AC");
  hand_in("b.C", kDoublesInCpp);
  EXPECT_EQ(grade(), "AC");
  EXPECT_EQ(report_.at_pointer("/submissions/0/language"), "cpp");
}

TEST_F(ReadPackage, AProgramMayBeInCpp23) {
  hand_in("a.cpp",
          "#include <cstdio>\n#include <utility>\nenum class Two { value = 2 };\n"
          "int main() { int n; scanf(\"%d\", &n); printf(\"%d\", n * "
          "std::to_underlying(Two::value)); }\n");
  EXPECT_EQ(grade(), "AC");
}

TEST_F(ReadPackage, AFolderOfSeveralProgramsStartsAtTheDefaultEntryPoint) {
  for (const std::string start : {"__main__", "main"}) {
    add(fmt::format("submissions/accepted/{0}/{0}.py", start), kDoubles);
    add(fmt::format("submissions/accepted/{}/other.py", start), "print(input())\n");
  }
  EXPECT_EQ(call("verify p", 0), "AC AC AC");
  hand_in("a/__main__.py", kDoubles);
  hand_in("a/other.py", "print(input())\n");
  hand_in("b.py", "print(2)\n");
  EXPECT_EQ(grade(), "AC WA");
}

TEST_F(ReadPackage, ALanguageWithALibraryAllowsProgramsThatDoWithoutIt) {
  add("problem.yaml", std::string(kNew) + "languages: [cppgmp, python3numpy]");
  add("submissions/submissions.yaml", "accepted/a.py: {language: python3numpy}");
  EXPECT_EQ(call("verify p", 0), "AC");
  hand_in("a.cpp", kDoublesInCpp);
  hand_in("b.py", kDoubles);
  hand_in("c.js", "console.log(2)");
  EXPECT_EQ(grade(), "AC AC CE");
}

TEST_F(ReadPackage, AProgramThatUsesGmpIsLinkedWithItWhereThePackageAllowsThat) {
  if (!fs::exists("/usr/include/gmpxx.h")) GTEST_SKIP() << "libgmp-dev is not installed";
  hand_in("a.cpp",
          "#include <gmpxx.h>\n#include <iostream>\n"
          "int main() { mpz_class n; std::cin >> n; std::cout << 2 * n; }\n");
  add("problem.yaml", std::string(kNew) + "languages: [cpp, cppgmp]");
  EXPECT_EQ(grade(), "AC");
  add("problem.yaml", std::string(kNew) + "languages: [cpp]");
  EXPECT_EQ(grade(), "CE");
}

TEST_F(ReadPackage, ALibraryThatTheMachineLacksIsNoFaultOfTheStudent) {
  add("problem.yaml", std::string(kNew) + "languages: [python3numpy]");
  // Without its site folders, no Python has NumPy.
  put(here_ / "l.json", R"({"python3numpy": {"run": ["python3", "-I", "-S", "{source}"]}})");
  hand_in("a.py", "import numpy\nprint(2 * int(input()))\n");
  hand_in("b.py", kDoubles);
  EXPECT_EQ(grade("--languages l.json", 3), "IE AC");
  EXPECT_THAT(outcome_.out + outcome_.err, HasSubstr("python3-numpy"));
}

TEST_F(ReadPackage, ACaseWhoseNameTheFormatIgnoresIsNamedAndNotJudged) {
  add_case("secret/1 copy", "3\n", "7\n");
  add("data/secret/old cases/9.in", "3\n");
  hand_in("a.py", kDoubles);
  EXPECT_EQ(grade(), "AC");
  EXPECT_EQ(number_at("/submissions/0/total"), 3);
  EXPECT_THAT(outcome_.out + outcome_.err, HasSubstr("1 copy.in and 1 more were not read"));
  fs::remove(here_ / "p/data/secret/1.in");
  fs::remove(here_ / "p/data/secret/1.ans");
  fs::remove(here_ / "p/data/secret/2.in");
  fs::remove(here_ / "p/data/secret/2.ans");
  EXPECT_THAT(refusal_of("grade p --programs class"), HasSubstr("no secret case is left"));
}

TEST_F(ReadPackage, ItsProgramsOpenTheFilesBesideThem) {
  add("problem.yaml", std::string(kNew) + "constants: {most: 1_000}");
  add("submissions/accepted/b/b.py", "print(int(open('tables/two.in').read()) * int(input()))");
  add("submissions/accepted/b/tables/two.in", "2");
  add("input_validators/v/v.py", "exit(42 if int(input()) <= int(open('most').read()) else 43)");
  add("input_validators/v/most", "{{most}}");
  add("output_validator/v.py",
      "import sys\nright = int(open('two.txt').read()) * int(open(sys.argv[1]).read())\n"
      "exit(42 if int(input()) == right else 43)");
  add("output_validator/two.txt", "2");
  add("output_validator/testcase.in", "999");
  add("generators/g/g.py", "import sys\nprint(int(sys.argv[1]) % int(open('nine.txt').read()))");
  add("generators/g/nine.txt", "9");
  EXPECT_EQ(call("verify p", 0), "AC AC");

  // The same holds for the copy that a dataset carries.
  fs::remove(here_ / "p/submissions/accepted/a.py");
  const Outcome made = here_.shell(
      "export XDG_CACHE_HOME=$PWD/cache; \"$0\" generate p --out d --count 3 && rm -r p && "
      "\"$0\" run d --report run.json");
  ASSERT_EQ(made.exit_code, 0) << made;
  EXPECT_EQ(here_.read_json("run.json").at_pointer("/summary/total"), 3);
  hand_in("a.py", kDoubles);
  hand_in("b.py", "print(int(open('two.txt').read()) * int(input()))");
  EXPECT_EQ(call("grade d --programs class", 0), "AC RE");
}

TEST_F(ReadPackage, APipeInThePlaceOfAnyFileIsRefusedByName) {
  add("problem.yaml", kNew);
  add("input_validators/v.py", "exit(42)");
  add("output_validator/v.py", "exit(42)");
  add("data/invalid_input/.keep", "");
  for (const std::string name :
       {"problem.yaml", ".timelimit", "domjudge-problem.ini", "manifest.json", "data/secret/x.in",
        "data/secret/1.ans", "data/secret/1.out", "data/secret/1.yaml",
        "data/secret/test_group.yaml", "data/invalid_input/x.in", "submissions/submissions.yaml",
        "submissions/accepted/x.py", "input_validators/x.ctd", "output_validator/x.txt"}) {
    const fs::path path = here_ / "p" / name;
    const bool was_there = fs::exists(path);
    if (was_there) fs::rename(path, here_ / "aside");
    ASSERT_EQ(mkfifo(path.c_str(), 0600), 0);
    EXPECT_THAT(refusal_of("verify p"), HasSubstr("p/" + name + ": found a named pipe"));
    fs::remove(path);
    if (was_there) fs::rename(here_ / "aside", path);
  }
}

TEST_F(ReadPackage, APlainDatasetRefusesOnlyTheSpecialFilesThatItWouldRead) {
  put(here_ / "t/1.in", "1\n");
  put(here_ / "t/1.ans", "2\n");
  ASSERT_EQ(mkfifo((here_ / "t/log").c_str(), 0600), 0);
  put(here_ / "two.txt", "2\n");
  EXPECT_EQ(call("grade t --outputs two.txt", 0), "AC");
  fs::create_symlink("/dev/null", here_ / "t/2.in");
  EXPECT_THAT(refusal_of("grade t --outputs two.txt"), HasSubstr("t/2.in: found a device"));
  put(here_ / "packed/answers.txt", "9\n");
  ASSERT_EQ(mkfifo((here_ / "packed/inputs.txt").c_str(), 0600), 0);
  EXPECT_THAT(refusal_of("run packed --problem snake"),
              HasSubstr("inputs.txt: found a named pipe"));
}

TEST_F(ReadPackage, ATestlibCheckerJudgesWithOurHeader) {
  add("problem.yaml", "validation: custom\nvalidator_flags: unused");
  add("output_validators/check.cpp", R"(#include <lib/testlib.h>
int main(int argc, char** argv) {
  registerTestlibCmd(argc, argv);
  const int asked = inf.readInt(), due = ans.readInt(), given = ouf.readInt();
  ensure(due == 2 * asked);
  if (given == -1) quitf(_fail, "the jury is at a loss");
  if (given == -2) quitp(0.5);
  if (given == -3) quitf(_pc(0), "no credit");
  if (given == -4) abort();
  quitif(given != due, _wa, "%d is not twice %d", given, asked);
  quitf(_ok, "twice");
})");
  hand_in("a.py", kDoubles);
  hand_in("b.py", "print(0)");
  hand_in("c.py", "print('two')");
  hand_in("d.py", "print(2 * int(input()), 'and more')");
  for (int fault = 1; fault <= 4; ++fault)
    hand_in(fmt::format("e{}.py", fault), fmt::format("print({})", -fault));
  EXPECT_EQ(grade("", 3), "AC WA WA WA IE IE IE IE");
  const auto row = [&](int at) { return pretty_json(report_.at("submissions").at(at)); };
  EXPECT_THAT(row(1), HasSubstr("wrong answer 0 is not twice 1"));
  EXPECT_THAT(row(4), HasSubstr("the jury is at a loss"));
  EXPECT_THAT(row(5), HasSubstr("gives a partial score"));
  EXPECT_THAT(row(6), HasSubstr("gives a partial score"));
  EXPECT_THAT(row(7), HasSubstr("SIGABRT"));
}

TEST_F(ReadPackage, ATestlibCheckerKeepsItsOwnHeaderAndIsKnownWhateverItsExitCodes) {
  const std::string checker =
      "#include <testlib.h>\n"
      "int main(int argc, char** argv) { registerTestlibCmd(argv); return OK_EXIT_CODE; }\n";
  hand_in("any.py", "print(0)");
  put(here_ / "testlib.h", kTestlib);
  put(here_ / "check.c", checker);
  EXPECT_EQ(grade("--checker check.c"), "AC");
  put(here_ / "check.c", "#define OK_EXIT_CODE 42\n" + checker);
  EXPECT_EQ(grade("--checker check.c", 3), "IE");
}

TEST_F(ReadPackage, ATestlibThatWasAdaptedToTheFormatJudges) {
  add("problem.yaml", "validation: custom");
  add("output_validators/testlib.h", "#include <stdio.h>\n#define OK 42\n#define WA 43\n");
  add("output_validators/check.c",
      "#include \"testlib.h\"\nint main(int argc, char** argv) {\n  int due = 0, given = 1;\n"
      "  fscanf(fopen(argv[2], \"r\"), \"%d\", &due);\n  scanf(\"%d\", &given);\n"
      "  return due == given ? OK : WA;\n}\n");
  hand_in("a.py", kDoubles);
  hand_in("b.py", "print(0)");
  EXPECT_EQ(grade(), "AC WA");
}

TEST_F(ReadPackage, AValidatorIsBuiltWithItsOwnTestlib) {
  add("input_validators/v.c", "#include \"testlib.h\"\nint main(void) { return VERDICT; }\n");
  for (const int verdict : {0, 3}) {
    add("input_validators/testlib.h", fmt::format("#define VERDICT {}\n", verdict));
    EXPECT_EQ(here_.shell("\"$0\" validate p p/data/secret/1.in").exit_code, verdict == 0 ? 0 : 1);
  }
}

TEST_F(ReadPackage, AValidatorThatOnlyIncludesTestlibGetsTheInput) {
  add("input_validators/v.cpp",
      "#include \"testlib.h\"\nint main() { int x; while (std::cin >> x) ensure(x < 9); return 42; "
      "}\n");
  put(here_ / "bad.in", "10\n");
  EXPECT_EQ(here_.shell("\"$0\" validate p bad.in").exit_code, 1);
}

using NamesakePackage = EvensPackage;

TEST_F(NamesakePackage, IsNotTakenForTheBuiltInProblem) {
  fs::rename(here_ / "p", here_ / "3190");
  put(here_ / "mine.c", printing_if("x % 2 == 0"));
  call("generate ./3190 --out d --count 2");
  for (const char* command : {"run d", "grade d --programs mine.c"}) {
    call(std::string(command) + " --report r.json");
    EXPECT_EQ(here_.read_json("r.json").at_pointer("/dataset/problem"), "./3190");
    call("report r.json --format html --out page.html");
    EXPECT_THAT(contents(here_ / "page.html"), Not(HasSubstr("Baekjoon 3190")));
  }
  put(here_ / "d/manifest.json",
      with_each_replaced(contents(here_ / "d/manifest.json"), "./3190", "3190"));
  call("grade d --programs mine.c --report r.json");
  EXPECT_EQ(here_.read_json("r.json").at_pointer("/dataset/problem"), "./3190");
  call("export d --format kattis --out e");
  EXPECT_THAT(contents(here_ / "e/problem.yaml"), HasSubstr("name: \"3190\"\n"));
}

}  // namespace
}  // namespace gridjudge::testing
