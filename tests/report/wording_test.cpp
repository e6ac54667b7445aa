#include "report/wording.hpp"

#include <gtest/gtest.h>

namespace gridjudge::testing {
namespace {

TEST(FailureSummary, ShowsWhereALongOutputFirstDiffers) {
  for (const int rows : {3, 20}) {  // The difference lies within the report's excerpt, and past it.
    std::string same;
    for (int row = 0; row < rows; ++row) same += "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n";
    FirstFailure failure{{.verdict = Verdict::wa, .mismatch = Mismatch::wrong}, 0, "grid"};
    failure.note_output(same + "0 5 0\n", same + "0 6 0\n");
    EXPECT_EQ(failure_summary({.first_failure = failure}),
              fmt::format("case grid: line {}: expected 0 5 0, got 0 6 0", rows + 1));
  }
}

TEST(FailureSummary, ShowsAnExceptionAndNotTheLineThatRaisesIt) {
  const std::string trace = "    raise Exception(n)\nException: 3";
  EXPECT_EQ(failure_summary({.verdict = Verdict::re, .message = trace}), "Exception: 3");
}

TEST(FailureSummary, ShowsTheLinkersCause) {
  const std::string cause = "relocation truncated to fit: R_X86_64_PC32";
  EXPECT_EQ(failure_summary({.message = "(.text+0x1d): " + cause + "\ncollect2: error: ld"}),
            cause);
}

}  // namespace
}  // namespace gridjudge::testing
