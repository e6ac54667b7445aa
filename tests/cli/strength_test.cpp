#include <gmock/gmock.h>

#include "core/text/characters.hpp"
#include "support/program.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;

// The snake fills the board and hits its tail in second 4.
constexpr std::string_view kBitesTail = "2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n";
// It runs into the right wall in second 5, before its turn.
constexpr std::string_view kRunsIntoWall = "5\n0\n1\n9 L\n";

const json::value& entry_named(const json::value& list, std::string_view name) {
  for (const json::value& entry : list.as_array()) {
    if (entry.at("name").as_string() == name) return entry;
  }
  throw std::out_of_range(std::string(name));
}

class CommittedSuite : public ::testing::TestWithParam<std::string> {
 protected:
  fs::path folder() const { return source_path("datasets/suites") / GetParam(); }

  Workspace workspace;
};

TEST_P(CommittedSuite, IsWhatSeedOneGives) {
  const Outcome outcome =
      workspace.gridjudge({"suite", GetParam(), "--seed", "1", "--out", "s", "--threads", "3"});
  ASSERT_EQ(outcome.exit_code, 0) << outcome;
  EXPECT_EQ(outcome.err, "");
  const auto* hint =
      "to update it: gridjudge suite PROBLEM --seed 1 --out datasets/suites/PROBLEM --force";
  ASSERT_EQ(files_below(workspace.path() / "s"), files_below(folder())) << hint;
  for (const std::string& name : files_below(folder())) {
    EXPECT_EQ(contents(workspace.path() / "s" / name), contents(folder() / name)) << name << hint;
  }
}

TEST_P(CommittedSuite, StartsWithTheSamplesAndPassesItsAudit) {
  EXPECT_EQ(contents(folder() / "01-sample1.in"),
            contents(source_path("datasets/samples") / GetParam() / "sample1.in"));
  const Outcome outcome = workspace.gridjudge({"audit", folder(), "--report", "audit.json"});
  ASSERT_EQ(outcome.exit_code, 0) << outcome;
  const json::value summary = workspace.read_json("audit.json").at("summary");
  EXPECT_EQ(summary.at("cases"), 64);
  EXPECT_EQ(summary.at("faults"), GetParam() == "17780" ? 55 : 52);
  EXPECT_EQ(summary.at("faults_caught_twice"), summary.at("faults"));
  EXPECT_EQ(summary.at("points_reached"), summary.at("points"));
  EXPECT_EQ(summary.at("duplicates"), 0);
}

TEST_P(CommittedSuite, IsComparedWithWeakerTestsTrulyInTheReadme) {
  const auto faults_caught_by = [&](const std::string& dataset) {
    workspace.gridjudge({"audit", dataset, "--problem", GetParam(), "--report", "audit.json"});
    return workspace.read_json("audit.json").at("summary").at("faults_caught");
  };
  const bool is_new_game = GetParam() == "17780";
  EXPECT_EQ(faults_caught_by(source_path("datasets/samples") / GetParam()), is_new_game ? 39 : 28);
  workspace.gridjudge({"generate", GetParam(), "--profile", "uniform", "--count", "1000", "--seed",
                       "1", "--out", "uniform"});
  EXPECT_EQ(faults_caught_by("uniform"), is_new_game ? 53 : 21);
}

INSTANTIATE_TEST_SUITE_P(Problems, CommittedSuite, ::testing::Values("17780", "3190"));

TEST(SuiteCommand, LeavesSomebodyElsesCasesAlone) {
  const Workspace workspace;
  put(workspace.path() / "mine/1.in", kBitesTail);
  put(workspace.path() / "mine/1.ans", "4\n");
  EXPECT_EQ(workspace.gridjudge({"suite", "snake", "--out", "mine"}).exit_code, 2);
  EXPECT_THAT(files_below(workspace.path() / "mine"), ::testing::ElementsAre("1.ans", "1.in"));
}

class AuditCommand : public ::testing::Test {
 protected:
  void add(const std::string& name, std::string_view input, std::string_view answer) const {
    put(workspace.path() / "tests" / (name + ".in"), input);
    put(workspace.path() / "tests" / (name + ".out"), answer);
  }
  Outcome audit() const {
    return workspace.gridjudge({"audit", "tests", "--problem", "snake", "--report", "a.json"});
  }

  Workspace workspace;
};

TEST_F(AuditCommand, SaysWhatAForeignFolderCatchesAndMisses) {
  add("bite", kBitesTail, "4\n");
  add("wall", kRunsIntoWall, "5\n");
  const Outcome outcome = audit();
  ASSERT_EQ(outcome.exit_code, 0) << outcome;
  EXPECT_THAT(outcome.out, ::testing::ContainsRegex("apple-stays +MISSED +Leaves an eaten apple"));

  const json::value report = workspace.read_json("a.json");
  EXPECT_EQ(report.at("kind"), "audit");
  const json::value& faults = report.at("faults");
  EXPECT_EQ(entry_named(faults, "tail-moves-first").at("cases"), 1);
  EXPECT_EQ(entry_named(faults, "tail-moves-first").at("first_case"), "bite");
  EXPECT_EQ(entry_named(faults, "last-second-not-counted").at("cases"), 2);
  EXPECT_EQ(entry_named(faults, "apple-stays").at("cases"), 0);
  const json::value& coverage = report.at("coverage");
  EXPECT_EQ(entry_named(coverage, "hits-wall-before-first-turn").at("first_case"), "wall");
  EXPECT_EQ(entry_named(coverage, "ends-in-second-10000").at("reached"), false);
  EXPECT_EQ(report.at("answers").at(1).at("answer"), 5);
}

TEST_F(AuditCommand, SeesThroughHowACopyWasSavedAndDoesNotCountIt) {
  add("1", kBitesTail, "4\n");
  add("2", as_utf16(with_each_replaced(with_each_replaced(kBitesTail, "\n", " \r\n"), "D", "d")),
      as_utf16("4\r\n"));
  add("3", "\xEF\xBB\xBF" + std::string(kBitesTail),
      "\xEF\xBB\xBF"
      "4");
  ASSERT_EQ(audit().exit_code, 0);
  const json::value report = workspace.read_json("a.json");
  EXPECT_EQ(report.at("summary").at("duplicates"), 2);
  EXPECT_EQ(report.at("duplicates").at(0).at("same_as"), "1");
  EXPECT_EQ(entry_named(report.at("faults"), "tail-moves-first").at("cases"), 1);
}

TEST_F(AuditCommand, ReportsAnInvalidCaseAndAuditsTheRest) {
  add("broken", "5\n1\n9 9\n1\n3 D\n", "5\n");
  add("good", kBitesTail, "4\n");
  const Outcome outcome = audit();
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.out, HasSubstr("broken.in:3:1: "));
  EXPECT_EQ(workspace.read_json("a.json").at("answers").as_array().size(), 1);
  EXPECT_EQ(entry_named(workspace.read_json("a.json").at("faults"), "never-grows").at("cases"), 1);
}

TEST_F(AuditCommand, GivesNoCreditToACaseWithAWrongAnswer) {
  add("bite", kBitesTail, "5\n");
  const Outcome outcome = audit();
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.out, HasSubstr("the right answer is 4"));
  EXPECT_EQ(workspace.read_json("a.json").at("summary").at("faults_caught"), 0);
}

TEST_F(AuditCommand, AsksForTheProblemWhereNothingNamesIt) {
  add("bite", kBitesTail, "4\n");
  const Outcome outcome = workspace.gridjudge({"audit", "tests"});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("--problem"));
}

TEST_F(AuditCommand, FindsTheSameInBothLayoutsOnAnyThreads) {
  const auto findings = [&](const std::string& layout, const std::string& threads) {
    workspace.gridjudge({"generate", "snake", "--profile", "any", "--count", "300", "--layout",
                         layout, "--out", layout});
    workspace.gridjudge({"audit", layout, "--threads", threads, "--report", layout + ".json"});
    return workspace.read_json(layout + ".json").at("summary");
  };
  const json::value packed = findings("packed", "1");
  EXPECT_EQ(packed.at("cases"), 300);
  EXPECT_EQ(packed, findings("files", "3"));
}

}  // namespace
}  // namespace gridjudge::testing
