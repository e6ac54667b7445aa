#include "problem/baekjoon_checker.hpp"

#include <gmock/gmock.h>

namespace gridjudge::testing {
namespace {

std::string_view by_baekjoon(const char* answer, const char* output) {
  return name_of(BaekjoonChecker().judge("", answer, output).mismatch);
}

TEST(BaekjoonChecker, TakesALineBreakForASpaceAndIgnoresTrailingBlanks) {
  for (const char* output :
       {"1 2 3", "1\n2\n3\n", "1 2 \n3", "1 2\t \r\n3\r\n\r\n", "1 \n2 \n3 \n"})
    EXPECT_EQ(by_baekjoon("1 2\n3\n", output), "none") << output;
  EXPECT_EQ(by_baekjoon("1\n\n2\n", "1 \n2\n"), "none");
  EXPECT_EQ(by_baekjoon("", " \n"), "none");
}

TEST(BaekjoonChecker, MindsAllOtherBlanksAndEachLetter) {
  for (const char* output : {" 1 2\n3", "\n1 2\n3", "1  2\n3", "1\t2\n3", "1 2\n\n3"})
    EXPECT_EQ(by_baekjoon("1 2\n3\n", output), "spacing") << output;
  EXPECT_EQ(by_baekjoon("YES", "yes"), "wrong");
  EXPECT_EQ(by_baekjoon("0.5", "0.50"), "wrong");
  EXPECT_EQ(by_baekjoon("1 2", "1"), "missing");
}

}  // namespace
}  // namespace gridjudge::testing
