#include "package/open/text_edits.hpp"

#include <set>

#include <gmock/gmock.h>

namespace gridjudge::testing {
namespace {

using ::testing::IsSupersetOf;

std::set<std::string> simpler_than(std::string_view text,
                                   decltype(text_simplifications) edits = text_simplifications) {
  std::set<std::string> texts;
  for (const auto& simplify : edits(text)) texts.insert(simplify());
  return texts;
}

TEST(TextEdits, DropItemsWithTheirCountAndLowerNumbers) {
  EXPECT_THAT(simpler_than("3\n7 8 90\n"),
              IsSupersetOf({"2\n7 90\n", "3\n7 8 45\n", "3\n0 8 90\n"}));
  EXPECT_THAT(simpler_than("2 2\n1 2\n3 4\n"), IsSupersetOf({"1 2\n3 4\n"}));
}

TEST(TextEdits, LeaveAHeadingInPlace) {
  EXPECT_THAT(simpler_than("2\n1 4\n"), ::testing::Each(::testing::MatchesRegex("[0-2]\n.*")));
}

TEST(TextEdits, DropAColumnOfLettersAndShrinkASquare) {
  EXPECT_THAT(simpler_than("2 3\nabc\ndef\n"), IsSupersetOf({"2 2\nac\ndf\n"}));
  EXPECT_THAT(simpler_than("3\nabc\ndef\nghi\n"), IsSupersetOf({"2\nac\ngi\n"}));
}

TEST(TextEdits, DeleteVerticesAndNumberTheRestAnew) {
  EXPECT_THAT(simpler_than("4\n1 3\n3 4\n2 4\n", vertex_deletions),
              IsSupersetOf({"2\n1 2\n", "3\n2 3\n1 3\n", "3\n1 2\n2 3\n"}));
  EXPECT_THAT(simpler_than("3 3\n0 1 70\n1 2 80\n2 0 90\n", vertex_deletions),
              IsSupersetOf({"2 1\n1 0 90\n"}));
  for (const char* no_graph : {"", "\n", "2\n7 8\n", "x\n1 2\n"})
    EXPECT_THAT(simpler_than(no_graph, vertex_deletions), ::testing::IsEmpty());
}

}  // namespace
}  // namespace gridjudge::testing
