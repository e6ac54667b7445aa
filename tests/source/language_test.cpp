#include "source/language.hpp"

#include <gmock/gmock.h>

#include "judge/build/placeholders.hpp"
#include "support/files.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::ElementsAre;

TEST(Languages, GiveTheJudgesAllowances) {
  const Languages languages;
  const Limits base{.time_seconds = 0.5, .memory_mb = 512};
  EXPECT_EQ(languages.for_file("a.cpp")->with_allowance(base), base);
  EXPECT_EQ(languages.for_file("a.java")->with_allowance(base), (Limits{2, 1040}));
  EXPECT_EQ(languages.for_file("a.py")->with_allowance(base), (Limits{3.5, 1056}));
  EXPECT_EQ(languages.for_file("a.js")->with_allowance(base), (Limits{3.5, 1024}));
  EXPECT_EQ(languages.for_file("a.kt")->with_allowance(base), (Limits{2, 1040}));
  EXPECT_EQ(languages.for_file("a.go")->with_allowance(base), (Limits{2.5, 1024}));
  EXPECT_EQ(languages.for_file("a.cs")->with_allowance(base), (Limits{5.5, 1040}));
  EXPECT_EQ(languages.for_file("a.swift")->with_allowance(base), (Limits{0.5, 1024}));
  EXPECT_EQ(Languages({}, {"pypy"}).for_file("a.py")->with_allowance(base), (Limits{3.5, 1152}));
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

TEST(Languages, ShareAFamilyWithTheirVariantsAndWithAllTheirExtensions) {
  const Languages languages;
  for (const char* name : {"python", "pypy", "python3numpy"})
    EXPECT_EQ(languages.named(name)->family, Family::python) << name;
  EXPECT_EQ(languages.named("cppgmp")->family, Family::cpp);
  EXPECT_EQ(family_of("a.py3"), Family::python);
  EXPECT_EQ(family_of("a.mjs"), Family::javascript);
  EXPECT_EQ(family_of("a.rb"), Family::unknown);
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
                          R"({"c": {"time_factor": -1}})"}) {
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
