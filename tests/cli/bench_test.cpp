#include <gmock/gmock.h>

#include "support/program.hpp"

namespace gridjudge::testing {
namespace {

/// Compares a brief run with the stored report, its rates all replaced by an absurd one.
Outcome bench_against(const Workspace& work, double rate) {
  json::value old = work.read_json(source_path("tests/fixtures/v1/bench.json"));
  for (json::value& problem : old.at("problems").as_array()) {
    for (const char* list : {"stages", "scaling"}) {
      for (json::value& entry : problem.at(list).as_array()) entry.at("cases_per_second") = rate;
    }
  }
  put(work / "old.json", pretty_json(old));
  return work.gridjudge({"bench", "--seconds", "0.01", "--count", "40", "--threads", "3",
                         "--compare", "old.json", "--report", "new.json"});
}

TEST(Bench, ReportsEveryStageAndThreadCount) {
  const Workspace work;
  const Outcome outcome = bench_against(work, 1e-3);
  EXPECT_EQ(outcome.exit_code, 0) << outcome;
  const json::value report = work.read_json("new.json");
  EXPECT_EQ(report.at("comparison").at(0).at("change"), "faster");
  ASSERT_GE(report.at("problems").as_array().size(), 2);
  for (const json::value& problem : report.at("problems").as_array()) {
    json::array names;
    for (const json::value& stage : problem.at("stages").as_array())
      names.push_back(stage.at("name"));
    for (const json::value& step : problem.at("scaling").as_array())
      names.push_back(step.at("threads"));
    EXPECT_EQ(names, (json::array{"read", "parse", "solve", "reference", "pipeline", "generate", 1,
                                  2, 3}));
  }
}

TEST(Bench, ARegressionExitsOne) {
  const Workspace work;
  const Outcome outcome = bench_against(work, 1e15);
  EXPECT_EQ(outcome.exit_code, 1) << outcome;
  EXPECT_THAT(outcome.out, ::testing::ContainsRegex("3190 parse .* slower"));
}

}  // namespace
}  // namespace gridjudge::testing
