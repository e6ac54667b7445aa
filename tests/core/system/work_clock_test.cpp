#include "core/system/work_clock.hpp"

#include <gtest/gtest.h>

namespace gridjudge::testing {
namespace {

TEST(Cost, IsTheModelUnlessThatIsFarTooLow) {
  for (const double measured : {0.0, 3.0, 8.9}) EXPECT_EQ((Cost{3, measured}.seconds()), 3);
  for (const double measured : {9.1, 23.0}) EXPECT_EQ((Cost{3, measured}.seconds()), 12);
  EXPECT_EQ((Cost{3, 50}.seconds()), 48);
}

TEST(Cost, BelievesTheClockOnlyIfASecondRunAgrees) {
  const auto after_rerun_of = [](double seconds) {
    return Cost{3, 50}.confirmed_seconds([=] { WorkClock::add(seconds); });
  };
  EXPECT_EQ(after_rerun_of(4), 3);
  EXPECT_EQ(after_rerun_of(60), 48);
  EXPECT_EQ((Cost{3, 4}.confirmed_seconds([] { FAIL() << "The model needs no second run."; })), 3);
}

TEST(WorkClock, CountsTheProgramsThatWereRunOutsideAPause) {
  const WorkClock clock;
  WorkClock::add(1000);
  {
    const WorkClock::Pause pause;
    WorkClock::add(5000);
  }
  EXPECT_NEAR(clock.seconds(), 1000, 1e-6);
}

}  // namespace
}  // namespace gridjudge::testing
