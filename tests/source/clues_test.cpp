#include "source/clues.hpp"

#include <gtest/gtest.h>

namespace gridjudge::testing {
namespace {

TEST(HardCodedFile, IsNamedUnlessItIsGuardedOrCommentedOut) {
  EXPECT_EQ(hard_coded_file("freopen(\"input.txt\", \"r\", stdin);"), "input.txt");
  EXPECT_EQ(hard_coded_file("sys.stdin = open('data/1.in')"), "data/1.in");
  EXPECT_EQ(hard_coded_file("// open(\"input.txt\")\n# open('input.txt')"), "");
  EXPECT_EQ(hard_coded_file("#ifndef ONLINE_JUDGE\nopen(\"input.txt\")\n#endif"), "");
  EXPECT_EQ(hard_coded_file("read(linux ? '/dev/stdin' : 'input.txt')"), "");
}

}  // namespace
}  // namespace gridjudge::testing
