#include "report/wording.hpp"

#include <gmock/gmock.h>

#include "report/insight_text.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;

Explanation explained_slip() {
  return {.counterexample = {"2\n0\n1\n1 D\n", "3", {.verdict = Verdict::wa, .actual = "2"}},
          .original_tokens = 9,
          .diagnosis = Diagnosis{"slip", {"trip"}, {"It slips.", "It trips."}, 20, 1}};
}

TEST(Explanations, AreWordedInFullAndInBrief) {
  EXPECT_EQ(
      explanation_text({explained_slip()}, Length::full),
      "Likely mistake: slip or trip\n    It slips.\n    It trips.\n"
      "    That fits all 20 cases compared, and predicts 1 failure exactly.\n\n"
      "Smallest failing input found (5 tokens, down from 9):\n\n    2\n    0\n    1\n    1 D\n\n"
      "Expected: 3\nPrinted:  2\n");
  EXPECT_EQ(explanation_text({explained_slip()}, Length::brief),
            "Likely mistake: It slips. Or, with the same answers: It trips.\n"
            "Smallest failing input found:\n2\n0\n1\n1 D\nExpected: 3\nPrinted: 2\n");
}

TEST(Explanations, OfAnUnstableProgramShowBothRunsAndNameNoMistake) {
  Explanation unstable = explained_slip();
  unstable.diagnosis.reset();
  unstable.other_run = {.verdict = Verdict::re, .message = "SIGSEGV"};
  EXPECT_THAT(
      explanation_text({unstable}, Length::full),
      HasSubstr("Printed:  2\nRerun:    (nothing) (RE)\n    SIGSEGV\n\nThe program answers"));
  EXPECT_THAT(
      explanation_text({unstable}, Length::brief),
      ::testing::EndsWith("Printed: 2\nThe program answers differently on the same input.\n"));
}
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

TEST(FailureSummary, ShowsTheLinkersCause) {
  const std::string cause = "relocation truncated to fit: R_X86_64_PC32";
  EXPECT_EQ(failure_summary({.message = "(.text+0x1d): " + cause + "\ncollect2: error: ld"}),
            cause);
}

}  // namespace
}  // namespace gridjudge::testing
