#include "report/turning_point.hpp"

#include <gtest/gtest.h>

#include "package/open/open_problem.hpp"
#include "problem/problem.hpp"

namespace gridjudge::testing {
namespace {

/// Three apples make the snake four long, and it bites its tail in second 4.
TurningPoint point_of_tail_bite(const std::string& printed, const std::string& fault = "") {
  Explanation explanation{{"3\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n",
                           "4",
                           {.verdict = Verdict::wa, .actual = printed}}};
  if (!fault.empty()) explanation.diagnosis = {fault};
  return turning_point("3190", explanation).value_or(TurningPoint());
}

TEST(TurningPoint, IsTheFirstStepAtWhichTheFaultDiffers) {
  const TurningPoint point = point_of_tail_bite("2", "swaps-left-and-right");
  EXPECT_EQ(point.when, "second 1");
  EXPECT_TRUE(point.right_does.ends_with("right (D) and faces down.")) << point.right_does;
  EXPECT_TRUE(point.program_does.ends_with("left (L) and faces up.")) << point.program_does;
  EXPECT_EQ(point_of_tail_bite("5", "tail-moves-first").step, 4);
}

TEST(TurningPoint, IsOtherwiseTheMomentThatWasPrinted) {
  EXPECT_EQ(point_of_tail_bite("2").step, 2);
  EXPECT_EQ(point_of_tail_bite("2", "a-fault-of-another-release").step, 2);
  EXPECT_EQ(point_of_tail_bite("77").when, "second 4");
  EXPECT_EQ(point_of_tail_bite("two").when, "");
}

TEST(TurningPoint, SaysSomethingElseOfEachFaultThanOfTheRightGame) {
  for (const std::string id : {"3190", "17780"}) {
    const Problem& problem = native_problem(id);
    const auto faults = problem.analyst().faults();
    std::vector<bool> told(faults.size());
    for (const NamedCase& test : problem.contents.own_cases()) {
      const std::vector<FaultyRun> runs = problem.analyst().run_faults(test.input);
      const std::string answer = problem.rules.answer(test.input);
      for (std::size_t fault = 0; fault < faults.size(); ++fault) {
        if (told[fault] || runs[fault].gives(answer)) continue;
        told[fault] = true;
        const TurningPoint point =
            turning_point(id, {.counterexample = {test.input}, .diagnosis = {{faults[fault].name}}})
                .value_or(TurningPoint());
        EXPECT_EQ(point.model.value_or(point.right).answer, runs[fault].answer)
            << faults[fault].name;
        EXPECT_NE(point.right_does, point.program_does) << faults[fault].name;
      }
    }
    EXPECT_EQ(std::ranges::count(told, false), 0);
  }
}

}  // namespace
}  // namespace gridjudge::testing
