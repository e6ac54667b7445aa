#include <gmock/gmock.h>

#include "package/open/open_problem.hpp"
#include "support/program.hpp"

namespace gridjudge::testing {
namespace {

Outcome generate_into(const Workspace& work, std::vector<std::string> options) {
  options.insert(options.begin(), {"generate", "snake", "--out", "data"});
  return work.gridjudge(options);
}

TEST(Generate, BytesDependOnNeitherThreadsNorSolver) {
  for (const Problem& problem : native_problems()) {
    const Workspace work;
    const std::string generate = fmt::format("\"$0\" generate {} --count 2001 ", problem.id);
    ASSERT_EQ(work.shell(generate + "--out a --threads 1 --engine reference").exit_code, 0);
    ASSERT_EQ(work.shell(generate + "--out b/ --threads 5").exit_code, 0);
    ASSERT_EQ(work.shell(generate + "--out c --seed 2").exit_code, 0);
    ASSERT_EQ(work.shell(generate + "--out d --layout files").exit_code, 0);
    EXPECT_EQ(work.shell("diff -r a b").exit_code, 0);
    EXPECT_EQ(work.shell("cmp a/inputs.txt c/inputs.txt").exit_code, 1);
    EXPECT_EQ(work.shell("cat d/*.in | cmp - a/inputs.txt").exit_code, 0);
    for (const std::string folder : {"b", "d"}) {
      const Outcome outcome = work.gridjudge({"run", folder, "--threads", "4"});
      EXPECT_THAT(outcome.out, ::testing::HasSubstr("2,001 of 2,001 cases passed"));
      EXPECT_EQ(outcome.err, "");
    }
  }
}

TEST(Generate, ReplacesOnlyItsOwnFilesAndOnlyWhenForced) {
  const Workspace work;
  put(work / "data/notes.txt", "mine");
  ASSERT_EQ(generate_into(work, {"--count", "3", "--layout", "files"}).exit_code, 0);
  EXPECT_EQ(generate_into(work, {"--count", "1"}).exit_code, 2);
  EXPECT_TRUE(fs::exists(work / "data/003.in"));

  put(work / "data/004.in", "mine too");
  EXPECT_THAT(generate_into(work, {"--force"}).err,
              ::testing::HasSubstr("004.in: gridjudge did not write"));
  fs::remove(work / "data/004.in");

  EXPECT_EQ(generate_into(work, {"--count", "1", "--force"}).exit_code, 0);
  EXPECT_THAT(files_below(work / "data"),
              ::testing::ElementsAre("answers.txt", "inputs.txt", "manifest.json", "notes.txt"));
}

TEST(Generate, AFailedWriteKeepsTheOldDataset) {
  const Workspace work;
  generate_into(work, {"--count", "2"});
  const Outcome outcome = work.shell("ulimit -f 64; \"$0\" generate snake --out data --force");
  EXPECT_EQ(outcome.exit_code, 3) << outcome;
  EXPECT_EQ(files_below(work / "data").size(), 3);
  EXPECT_THAT(work.gridjudge({"run", "data"}).out, ::testing::HasSubstr("2 of 2 cases passed"));
}

TEST(Generate, AKilledRunLeavesNoDataset) {
  const Workspace work;
  fs::create_directory(work / "data");
  work.shell(R"("$0" generate snake --out data --layout files --count 200000 --threads 1 &
                for try in $(seq 500); do [ -e data/.gridjudge-*/.draft/000002.ans ] || sleep 0.01; done
                kill -9 $!; wait)");
  EXPECT_GT(files_below(work / "data").size(), 2);
  EXPECT_EQ(work.gridjudge({"run", "data", "--problem", "snake"}).exit_code, 2);
  EXPECT_EQ(generate_into(work, {"--count", "2"}).exit_code, 0);
}

TEST(Generate, AHalfFinishedMoveIsRefusedAndCanBeRedone) {
  const Workspace work;
  put(work / "data/001.in", "2\n0\n1\n9 D\n");
  put(work / "data/001.ans", "2\n");
  put(work / "data/gridjudge-unfinished.txt", "001.in\n001.ans\n002.in\n002.ans\n");
  EXPECT_THAT(work.gridjudge({"run", "data", "--problem", "snake"}).err,
              ::testing::HasSubstr("interrupted"));
  EXPECT_EQ(generate_into(work, {"--count", "2", "--force"}).exit_code, 0);
  EXPECT_EQ(files_below(work / "data").size(), 3);
}

}  // namespace
}  // namespace gridjudge::testing
