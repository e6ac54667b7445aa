#include "source/language.hpp"

#include <gmock/gmock.h>

#include "explain/last_words.hpp"
#include "judge/build/placeholders.hpp"
#include "source/clues.hpp"
#include "source/fingerprint.hpp"
#include "submissions/find_program.hpp"
#include "support/files.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::ElementsAre;

/// What is expected of one built-in language.
struct LanguageRow {
  std::string name;
  std::string kattis_code;
  Limits allowance;  ///< For a problem's limits of 0.5 s and 512 MB.
  std::string file;
  std::string program;  ///< It reads its input, and needs no toolchain to be recognised.
  std::string comment;
  std::string trace;  ///< Of a crash in line 3 of `file`.
  std::string cause;
};

/// A new language adds one row here.
const std::vector<LanguageRow> kLanguageRows = {
    {"c",
     "c",
     {0.5, 512},
     "a.c",
     "int main() { getchar(); }",
     "/* a */",
     "a.c:3:5: runtime error: division by zero",
     "a number is divided by zero"},
    {"cpp",
     "cpp",
     {0.5, 512},
     "a.cpp",
     "int main() { cin >> n; }",
     "// a",
     "a.cpp:3:5: runtime error: division by zero",
     "a number is divided by zero"},
    {"csharp",
     "csharp",
     {5.5, 1040},
     "a.cs",
     "class A { void Main() { Console.ReadLine(); } }",
     "// a",
     "[ERROR] FATAL UNHANDLED EXCEPTION: System.Exception: x\n  at A.Main () in /program/a.cs:3",
     "System.Exception: x"},
    {"go",
     "go",
     {2.5, 1024},
     "a.go",
     "func main() { fmt.Scan(&n) }",
     "// a",
     "panic: runtime error: index out of range\nmain.main()\n\t/program/a.go:3 +0x1d",
     "index out of range"},
    {"java",
     "java",
     {2, 1040},
     "A.java",
     "class A { static void main(String[] a) { System.in.read(); } }",
     "// a",
     "Exception in thread \"main\" java.lang.Error\n\tat A.main(A.java:3)",
     "java.lang.Error"},
    {"kotlin",
     "kotlin",
     {2, 1040},
     "a.kt",
     "fun main() { readln() }",
     "// a",
     "Exception in thread \"main\" java.lang.Error\n\tat AKt.main(a.kt:3)",
     "java.lang.Error"},
    {"node",
     "javascript",
     {3.5, 1024},
     "a.js",
     "fs.readFileSync(0)",
     "// a",
     "TypeError: x\n    at f (/program/a.js:3:1)",
     "TypeError: x"},
    {"pypy",
     "python3",
     {3.5, 1152},
     "a.py",
     "print(input())",
     "# a",
     "  File \"/program/a.py\", line 3, in f\nStopIteration",
     "StopIteration"},
    {"python",
     "python3",
     {3.5, 1056},
     "a.py",
     "print(input())",
     "# a",
     "  File \"/program/a.py\", line 3, in f\nStopIteration",
     "StopIteration"},
    {"rust",
     "rust",
     {0.5, 528},
     "a.rs",
     "fn main() { stdin(); }",
     "// a",
     "thread 'main' panicked at ./a.rs:3:5:\ntoo far",
     "too far"},
    {"swift",
     "swift",
     {0.5, 1024},
     "a.swift",
     "print(readLine()!)",
     "// a",
     "a/a.swift:3: Fatal error: Index out of range",
     "Index out of range"}};

void expect_to_be_read(const LanguageRow& row, const Languages& languages) {
  const ScratchFolder folder;
  put(folder / row.file, row.program);
  put(folder / ("notes" + extension_of(row.file)), row.comment);
  const ProgramSource found = find_program(submission_at(folder.path()), languages);
  EXPECT_EQ(found.files.at(0).code, row.program);
  EXPECT_TRUE(seems_to_read_input(*found.language, row.program));
  EXPECT_FALSE(seems_to_read_input(*found.language, row.comment));

  const ProgramSource plain{found.language, {{row.file, row.program}}};
  const ProgramSource commented{found.language, {{row.file, row.comment + "\n" + row.program}}};
  EXPECT_EQ(fingerprint_of(plain), fingerprint_of(commented));
  const LastWords words = read_last_words(row.trace, plain).value_or(LastWords());
  EXPECT_EQ(words.cause, row.cause);
  EXPECT_EQ(words.line, 3);
}

TEST(Languages, AreEachKnownFromTheirRow) {
  for (const LanguageRow& row : kLanguageRows) {
    SCOPED_TRACE(row.name);
    const Languages languages({}, {row.name});
    ASSERT_EQ(languages.for_file(row.file), languages.named(row.name));
    EXPECT_EQ(languages.named(row.name)->kattis_code, row.kattis_code);
    EXPECT_EQ(languages.named(row.name)->with_allowance({0.5, 512}), row.allowance);
    expect_to_be_read(row, languages);
  }
}

TEST(Languages, AllHaveARowInThisTest) {
  const Languages languages;
  for (const Language& language : languages.all()) {
    if (!language.library.empty()) continue;
    EXPECT_EQ(std::ranges::count(kLanguageRows, language.name, &LanguageRow::name), 1)
        << language.name;
  }
}

TEST(Languages, NeedNoCodeOfTheirOwn) {
  const ScratchFolder folder;
  const Languages languages(put(folder / "l.json", R"({"gem": {
      "extensions": [".gem"], "run": ["gem", "{source}"], "line_comments": ["#"],
      "block_comments": ["=begin", "=end"], "lines": "spaced", "input_words": ["gets"],
      "output_signs": ["puts"], "cause_prefixes": ["': "]}})"));
  expect_to_be_read({.file = "a.gem",
                     .program = "puts gets",
                     .comment = "=begin\nwidgets\n=end # a",
                     .trace = "a.gem:3:in `f': divided by 0 (ZeroDivisionError)",
                     .cause = "divided by 0 (ZeroDivisionError)"},
                    languages);
}

TEST(Languages, AreChosenByName) {
  const ScratchFolder folder;
  const fs::path file = put(folder / "l.json", R"({"pypy": {"extra_mb": 1},
      "tcc": {"extensions": [".c"], "run": ["tcc", "-run", "{source}"]}})");
  EXPECT_EQ(Languages(file).for_file("a.py")->name, "python");
  EXPECT_EQ(Languages(file).for_file("a.c")->name, "tcc");
  const Languages chosen(file, {"pypy", "c"});
  EXPECT_EQ(chosen.for_file("a.py")->name, "pypy");
  EXPECT_EQ(chosen.for_file("a.c")->name, "c");
  EXPECT_NE(chosen.checksum(), Languages(file).checksum());
}

TEST(Languages, StartAsACopyOfTheOneThatTheyAreLikeAndLeaveItItsExtensions) {
  const ScratchFolder folder;
  const fs::path file = put(folder / "l.json", R"({"slow": {"like": "python", "extra_mb": 1}})");
  const Languages languages(file);
  EXPECT_EQ(languages.named("slow")->with_allowance({1, 100}), (Limits{5, 201}));
  EXPECT_EQ(languages.for_file("a.py")->name, "python");
  EXPECT_EQ(languages.for_file("a.cpp")->name, "cpp");
  EXPECT_EQ(Languages(file, {"slow"}).for_file("a.py")->name, "slow");
  EXPECT_THROW(Languages(put(file, R"({"x": {"like": "y"}})")), UsageError);
  EXPECT_THROW(Languages(put(file, R"({"c": {"like": "cpp"}})")), UsageError);
}

TEST(Languages, TakeWhatTheyDoNotSayFromTheirFamilyTheirExtensionOrAllTheOthers) {
  const ScratchFolder folder;
  const Languages languages(put(folder / "l.json", R"({
      "x": {"extensions": [".x"], "run": ["x"], "family": "python"},
      "y": {"extensions": [".y"], "run": ["y"], "family": "javascript"},
      "z": {"extensions": [".z"], "run": ["z"]},
      "python2": {"extensions": [".py"], "run": ["python2"]}})"));
  for (const char* name : {"python", "pypy", "python3numpy", "x"}) {
    EXPECT_EQ(languages.named(name)->family, "python") << name;
    EXPECT_EQ(languages.named(name)->edits, Dialect::python) << name;
  }
  EXPECT_EQ(languages.named("y")->project, Project::node);
  EXPECT_TRUE(seems_to_read_input(*languages.named("z"), "new Scanner(System.in)"));
  EXPECT_THAT(languages.named("python2")->line_comments, ElementsAre("#"));
  EXPECT_TRUE(languages.named("python2")->refused_shebang.empty());
}

TEST(Languages, GuessTheCostOfStartingUnlessItIsGiven) {
  const ScratchFolder folder;
  const Languages languages(put(folder / "l.json", R"({"c": {"start_seconds": 0.5},
      "x": {"extensions": [".x"], "run": ["x"]},
      "y": {"extensions": [".y"], "run": ["y"], "time_factor": 3}})"));
  EXPECT_EQ(languages.for_file("a.c")->start_seconds, 0.5);
  EXPECT_EQ(languages.for_file("a.x")->start_seconds, 0.001);
  EXPECT_EQ(languages.for_file("a.y")->start_seconds, 0.02);
}

TEST(Languages, AreExtendedAndOverriddenByAFile) {
  const ScratchFolder folder;
  const Languages languages(put(folder / "l.json", R"({"cpp": {"extra_mb": 1},
      "pypy": {"extensions": [".py"], "run": ["pypy3", "{source}"]}})"));
  EXPECT_EQ(languages.for_file("a.py")->name, "pypy");
  EXPECT_EQ(languages.for_file("a.cpp")->extra_mb, 1);
  EXPECT_EQ(languages.for_file("a.cpp")->build.at(0), "g++");
  EXPECT_NE(languages.checksum(), Languages().checksum());
  for (const char* bad : {R"({"c": {"biuld": []}})", R"({"x": {"extensions": [".x"]}})",
                          R"({"c": {"start_seconds": 0}})", R"({"c": {"extensions": ["c"]}})",
                          R"({"c": {"time_factor": -1}})", R"({"c": {"family": "pyton"}})",
                          R"({"c": {"lines": "fre"}})", R"({"c": {"long_quotes": [""]}})",
                          R"({"c": {"block_comments": ["/*"]}})"}) {
    EXPECT_THROW(Languages(put(folder / "l.json", bad)), UsageError) << bad;
  }
}

TEST(Languages, FillInPlaceholdersOnce) {
  const Placeholders values{
      .folder = "/p", .source = "{class}.x", .sources = {"a", "b c"}, .memory_mb = 7};
  EXPECT_THAT(fill_in({"{source}", "{sources}", "-m{memory_mb}", "${HOME}"}, values),
              ElementsAre("/p/{class}.x", "/p/a", "/p/b c", "-m7", "${HOME}"));
}

}  // namespace
}  // namespace gridjudge::testing
