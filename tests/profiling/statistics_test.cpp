#include "profiling/statistics.hpp"

#include <gtest/gtest.h>

namespace gridjudge::testing {
namespace {

TEST(Statistics, OneOutlierMovesNeitherMedianNorSpread) {
  const Rate rate = summarise({110, 1, 100, 90, 120});
  EXPECT_DOUBLE_EQ(rate.median, 100);
  EXPECT_DOUBLE_EQ(rate.spread, 0.2);
}

TEST(Statistics, AChangeMustExceedTheNoise) {
  EXPECT_EQ(compare_rates({100, 0}, {95, 0}), Change::none);
  EXPECT_EQ(compare_rates({100, 0.01}, {80, 0.01}), Change::slower);
  EXPECT_EQ(compare_rates({100, 0.01}, {125, 0.01}), Change::faster);
  EXPECT_EQ(compare_rates({100, 0.1}, {80, 0.1}), Change::none);
}

}  // namespace
}  // namespace gridjudge::testing
