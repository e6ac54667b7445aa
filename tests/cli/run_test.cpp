#include <gmock/gmock.h>

#include "support/program.hpp"

namespace gridjudge::testing {
namespace {

/// On a board of this size the snake runs straight into the wall, in that many seconds.
std::string straight_snake(int size) { return fmt::format("{}\n0\n1\n999 D\n", size); }

Outcome run_snake(const Workspace& work, const std::string& folder = "data") {
  return work.gridjudge({"run", folder, "--problem", "snake", "--report", "run.json"});
}

TEST(Run, ListsWrongAnswersAndInvalidCasesAndGoesOn) {
  const Workspace work;
  put(work / "data/inputs.txt", straight_snake(5) + "6\n2\n1 2\n" + straight_snake(7) +
                                    straight_snake(8) + straight_snake(9));
  put(work / "data/answers.txt", as_utf16("5\r\n6\r\n\r\n70\r\n08\r\n 9 "));
  const Outcome outcome = run_snake(work);
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.err, ::testing::StartsWith("data/inputs.txt:8:1: found the end of the case"));
  const json::value report = work.read_json("run.json");
  EXPECT_EQ(report.at("summary").at("total"), 5);
  EXPECT_EQ(report.at("summary").at("passed"), 2);
  EXPECT_EQ(report.at("summary").at("failed"), 3);
  EXPECT_EQ(report.at("failures").at(0).at("actual"), nullptr);
  EXPECT_EQ(report.at("failures").at(1),
            (json::value{{"case", "3"}, {"expected", 70}, {"actual", 7}}));
  EXPECT_EQ(report.at("failures").at(2).at("expected"), "08");
  EXPECT_EQ(report.at("answers").at("median"), 7);
}

TEST(Run, CapsTheListOfFailuresButNotTheirCount) {
  const Workspace work;
  work.gridjudge({"generate", "snake", "--out", "data", "--count", "1500"});
  work.shell("sed -i 's/.*/0/' data/answers.txt");
  EXPECT_EQ(run_snake(work).exit_code, 1);
  const json::value report = work.read_json("run.json");
  EXPECT_EQ(report.at("summary").at("failed"), 1500);
  EXPECT_EQ(report.at("failures").as_array().size(), 100);
  EXPECT_EQ(report.at("failures").at(99).at("case"), "100");
}

TEST(Run, ReadsAFolderThatSomebodyElseMade) {
  const Workspace work;
  put(work / "내 자료/10.in", straight_snake(10));
  put(work / "내 자료/10.out", "11");
  put(work / "내 자료/2.in", as_utf16(straight_snake(2)));
  put(work / "내 자료/2.ans", "\uFEFF3\r\n");
  put(work / "내 자료/more/a.in", straight_snake(4));
  put(work / "내 자료/more/a.ans", "4\r\n");
  put(work / "내 자료/manifest.json", R"({"name": "another tool's"})");
  EXPECT_THAT(work.gridjudge({"run", "내 자료"}).err, ::testing::HasSubstr("add --problem"));
  EXPECT_EQ(run_snake(work, "내 자료").exit_code, 1);
  const json::value report = work.read_json("run.json");
  EXPECT_EQ(report.at("summary").at("passed"), 1);
  EXPECT_EQ(report.at("failures").at(0).at("case"), "2");
  EXPECT_EQ(report.at("failures").at(1).at("case"), "10");
}

TEST(Run, DataThatDoesNotPairUpIsNeverAPass) {
  const std::string one = straight_snake(5);
  using Files = std::vector<std::pair<std::string, std::string>>;
  const std::vector<std::pair<Files, std::string>> datasets = {
      {{{"inputs.txt", one + one}, {"answers.txt", "5\n"}},
       "holds 2 cases but answers.txt holds 1"},
      {{{"inputs.txt", one}, {"answers.txt", "5\n5\n"}}, "holds 1 case but answers.txt holds 2"},
      {{{"inputs.txt", one}}, "answers.txt: cannot open"},
      {{{"inputs.txt", "\n"}, {"answers.txt", ""}}, "the dataset is empty"},
      {{{"notes.txt", ""}}, "the dataset is empty"},
      {{{"1.in", one}, {"1.out", "5"}, {"2.out", "5"}}, "2.out: the input for this answer"},
      {{{"inputs.txt", one}, {"answers.txt", "5"}, {"1.in", one}}, "belong to different layouts"},
      {{{"1.IN", one}, {"1.ANS", "5"}}, "1.IN was not read"},
      {{{"1.in", one}}, "1.in: the answer file is missing"},
      {{{"1.in", one}, {"1.ans", "\n"}}, "1.ans:1:1: found an empty file"},
      {{{"1.in", one}, {"1.ans", "5"}, {"2.ans", "5"}},
       "2.ans: the input for this answer is missing"}};
  for (const auto& [files, message] : datasets) {
    const Workspace work;
    for (const auto& [name, bytes] : files) put(work / "data" / name, bytes);
    const Outcome outcome = run_snake(work);
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_THAT(outcome.err, ::testing::HasSubstr(message));
  }
}

TEST(Run, AnEditIsReportedButLeavesTheExitCodeAlone) {
  const Workspace work;
  work.gridjudge({"generate", "snake", "--out", "data", "--count", "500"});
  EXPECT_EQ(run_snake(work).err, "");
  work.shell("sed -i '7s/$/ /' data/inputs.txt");
  const Outcome outcome = work.gridjudge({"run", "data"});
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_THAT(outcome.err, ::testing::HasSubstr("checksum mismatch: the inputs were edited"));
  EXPECT_THAT(outcome.out, ::testing::HasSubstr("Report: results/run-"));
  EXPECT_EQ(files_below(work / "results").size(), 1);
}

TEST(Run, WarnsOfFilesThatLookLikeCases) {
  const Workspace work;
  work.gridjudge({"generate", "snake", "--out", "data", "--count", "2"});
  put(work / "data/extra.in", straight_snake(5));
  put(work / "data/more.in.txt", straight_snake(5));
  EXPECT_THAT(run_snake(work).err, ::testing::HasSubstr("and 1 more were not read"));
  EXPECT_EQ(work.gridjudge({"validate", "17780", "data"}).exit_code, 2);
}

TEST(Run, TheReportNeverReplacesTheData) {
  const Workspace work;
  work.gridjudge({"generate", "snake", "--out", "data", "--count", "2"});
  for (const std::string file : {"data/answers.txt", "data/manifest.json"}) {
    const std::string before = contents(work / file);
    EXPECT_EQ(work.gridjudge({"run", "data", "--report", file}).exit_code, 2);
    EXPECT_EQ(contents(work / file), before);
  }
  for (int call = 0; call < 2; ++call) {
    EXPECT_EQ(work.gridjudge({"run", "data", "--report", "report"}).exit_code, 0);
  }
}

TEST(Run, OpensTheDatasetsOfEveryFormatVersion) {
  const Workspace work;
  for (const char* name : {"v1/dataset-packed", "v1/dataset-files"}) {
    const Outcome outcome = work.gridjudge({"run", source_path("tests/fixtures") / name});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(outcome.out, ::testing::HasSubstr("3 of 3 cases passed"));
  }
}

}  // namespace
}  // namespace gridjudge::testing
