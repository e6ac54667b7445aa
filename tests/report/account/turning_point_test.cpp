#include "report/account/turning_point.hpp"

#include <gtest/gtest.h>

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

TEST(TurningPoint, IsTheLastStepThatBothMakeWhereOneGameEnds) {
  // Pieces 1 to 3 land on piece 4 in turn 1, with the third step.
  const std::string game = "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n1 2 1\n1 3 1\n1 4 4\n";
  const TurningPoint point =
      turning_point("17780", {.counterexample = {game}, .diagnosis = {{"needs-five"}}})
          .value_or(TurningPoint());
  EXPECT_EQ(point.step, 3);
  EXPECT_TRUE(point.right_does.ends_with("ends in turn 1; the answer is 1.")) << point.right_does;
  EXPECT_TRUE(point.program_does.ends_with("piece 4. The game goes on.")) << point.program_does;
}

}  // namespace
}  // namespace gridjudge::testing
