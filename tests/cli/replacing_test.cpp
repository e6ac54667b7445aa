// Which files a command may replace, and what it tidies away.

#include <csignal>
#include <thread>

#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Replacing : public ::testing::Test {
 protected:
  Replacing() {
    put(here / "data/1.in", "1\n");
    put(here / "data/1.ans", "2\n");
    put(here / "class/kim_11_901_a.txt", "2\n");
    put(here / "class/lee_12_902_a.txt", "3\n");
    EXPECT_EQ(run(grade).exit_code, 0);
  }
  Outcome run(const std::string& arguments) const { return here.shell("\"$0\" " + arguments); }

  /// Waits for a draft with a file in it.
  bool has_draft_in(const fs::path& folder) const {
    for (int waited = 0; waited < 3000; ++waited) {
      if (fs::exists(here / folder) && !files_below(here / folder).empty()) return true;
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
  }

  const std::string grade = "grade data --outputs class --report r.json";
  Workspace here;
};

TEST_F(Replacing, OurOwnFileIsReplacedUntilSomebodyEditsIt) {
  const std::string sample = source_path("datasets/samples/3190/sample1.in");
  for (const auto& [call, file] :
       {std::pair<std::string, std::string>{grade, "r.json"},
        {"report r.json --format csv --out a.csv", "a.csv"},
        {"report r.json --format html --out a.html", "a.html"},
        {"report r.json --format junit --out a.xml", "a.xml"},
        {"report r.json --format feedback --out a.zip", "a.zip"},
        {"report r.json --format feedback --out pages", "pages/lee_12_902_a.txt.html"},
        {"replay snake '" + sample + "' --html b.html", "b.html"}}) {
    EXPECT_EQ(run(call).exit_code, 0) << call;
    EXPECT_EQ(run(call).exit_code, 0) << call;
    // The edit keeps the size, and is far from the start.
    std::string edited = contents(here / file);
    edited.back() = '\t';
    put(here / file, edited);
    const Outcome refused = run(call);
    EXPECT_EQ(refused.exit_code, 2) << call;
    EXPECT_THAT(refused.err, HasSubstr(file + ": this file was edited"));
    EXPECT_EQ(contents(here / file), edited);
    EXPECT_EQ(run(call + " --force").exit_code, 0) << call;
    EXPECT_NE(contents(here / file), edited);
  }
}

TEST_F(Replacing, NoReportTakesThePlaceOfAnotherFile) {
  const std::string samples = source_path("datasets/samples/3190");
  put(here / "package.json", "{}");
  for (const std::string& call :
       {"run '" + samples + "' --problem snake", "audit '" + samples + "' --problem snake",
        std::string("grade data --outputs class"),
        std::string("grade data --outputs class --resume"),
        std::string("check snake class/kim_11_901_a.txt"), std::string("bench")}) {
    EXPECT_EQ(run(call + " --report package.json").exit_code, 2) << call;
    EXPECT_EQ(contents(here / "package.json"), "{}");
  }
}

TEST_F(Replacing, AFileSystemWithoutAttributesKnowsOurFilesToo) {
  SKIP_WITHOUT_SANDBOX();
  const Outcome outcome = here.shell(R"(mkdir plain; unshare -Urm sh -c '
      mount -t ramfs none plain || exit 77
      for edit in : : "echo oral,7"; do
        $edit >>plain/a.csv; "$0" report r.json --format csv --out plain/a.csv; echo $?
      done' "$0")");
  if (outcome.exit_code == 77) GTEST_SKIP() << outcome.err;
  EXPECT_EQ(outcome.out, "0\n0\n2\n") << outcome;
}

TEST_F(Replacing, AClosedReportStaysClosed) {
  const fs::perms closed = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(here / "r.json", closed);
  run(grade);
  EXPECT_EQ(fs::status(here / "r.json").permissions(), closed);
}

TEST_F(Replacing, ResumingKeepsTheRowsOfAReformattedReportAndACopyOfIt) {
  json::value report = here.read_json("r.json");
  report.as_object()["note"] = "mine";
  const std::string reformatted = json::serialize(report);
  put(here / "r.json", reformatted);
  put(here / "late/oh_13_903_a.txt", "2\n");
  const Outcome outcome = run("grade data --outputs late --report r.json --resume --late");
  EXPECT_THAT(outcome.err, HasSubstr("is kept as r.json.bak"));
  EXPECT_EQ(here.read_json("r.json").at("submissions").as_array().size(), 3);
  EXPECT_EQ(contents(here / "r.json.bak"), reformatted);
}

TEST_F(Replacing, AStudentsOldPageGoesWithTheOldHandIn) {
  put(here / "pages/notes.html", "mine");
  for (const std::string format : {"feedback --out pages", "gradescope --out results"})
    run("report r.json --reveal --format " + format);
  put(here / "late/lee_12_905_b.txt", "2\n");
  run("grade data --outputs late --report r.json --resume --late");
  for (const std::string format : {"feedback --out pages", "gradescope --out results"})
    run("report r.json --format " + format);
  EXPECT_THAT(files_below(here / "pages"),
              ElementsAre("kim_11_901_a.txt.html", "lee_12_905_b.txt.html", "notes.html"));
  EXPECT_FALSE(fs::exists(here / "results/lee_12_902_a.txt"));
}

TEST_F(Replacing, WhatAKilledProcessLeftIsRemovedButNotWhatALiveOneUses) {
  Process generating({build_path("gridjudge"), "generate", "17780", "--profile", "first-turn",
                      "--count", "50000", "--layout", "files", "--out", "new/data"},
                     here.path());
  ASSERT_TRUE(has_draft_in("new"));
  kill(generating.id(), SIGSTOP);
  put(here / "new/.gridjudge-notes", "mine");
  const auto entries_after = [&](const std::string& out) {
    EXPECT_EQ(run("generate snake --count 1 --force --out " + out).exit_code, 0);
    return std::distance(fs::directory_iterator(here / "new"), {});
  };
  EXPECT_EQ(entries_after("new/data"), 3);
  kill(generating.id(), SIGKILL);
  generating.wait();
  EXPECT_EQ(entries_after("new/data"), 2);
  EXPECT_EQ(contents(here / "new/.gridjudge-notes"), "mine");
}

}  // namespace
}  // namespace gridjudge::testing
