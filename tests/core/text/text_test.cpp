#include <algorithm>

#include <gmock/gmock.h>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "core/text/encoding.hpp"
#include "support/files.hpp"

namespace gridjudge::testing {
namespace {

TEST(Text, ExcerptsAreValidUtf8) {
  EXPECT_EQ(to_valid_utf8("a\xFF가\xEA\xB0"), "a\uFFFD가\uFFFD");
  EXPECT_EQ(excerpt("가나다", 2), "가나…");
  EXPECT_EQ(excerpt("가나", 2), "가나");
}

TEST(Text, PrintableTextCannotDriveATerminal) {
  EXPECT_EQ(printable("\x1B[2J뱀\n\xFF\u202E"), "\\x1B[2J뱀\\x0A\\xFF\\u202E");
  EXPECT_EQ(printable_lines("a\tb\r\n"), "a\tb\\x0D\n");
}

TEST(Text, KoreanTakesTwoColumnsComposedOrNot) {
  EXPECT_EQ(display_width("a뱀"), 3);
  EXPECT_EQ(display_width("\u1107\u1162\u11B7"), 2);
}

TEST(Text, CountsReadAsProse) {
  EXPECT_EQ(counted(1, "case"), "1 case");
  EXPECT_EQ(counted(1002003, "case"), "1,002,003 cases");
}

TEST(Text, NaturalOrderComparesNumbersByValue) {
  const std::vector<std::string> sorted = {"02", "2", "2a", "10", "a", "a/9", "a/10", "a1", "b"};
  std::vector<std::string> names(sorted.rbegin(), sorted.rend());
  std::ranges::sort(names, natural_less);
  EXPECT_EQ(names, sorted);
}

TEST(Characters, TokensAreSplitByAnySpace) {
  std::string_view text = "\uFEFF12\u00A0\t뱀\u3000\r\n";
  EXPECT_EQ(take_token(text), "12");
  EXPECT_EQ(take_token(text), "뱀");
  EXPECT_EQ(take_token(text), "");
}

TEST(Characters, LinesEndInThreeWays) {
  std::string_view text = "a\r\nb\rc\n\nd";
  for (const std::string_view line : {"a", "b", "c", "", "d"}) EXPECT_EQ(take_line(text), line);
  EXPECT_TRUE(text.empty());
}

TEST(TextStream, DecodesCharactersThatAReadCutsInTwo) {
  const ScratchFolder folder;
  TextStream stream(File::open(put(folder / "text", as_utf16("12 10\r\n0 1 2"))));
  std::string text;
  while (stream.read(text, 5)) continue;
  EXPECT_EQ(text, "\uFEFF12 10\r\n0 1 2");
}

TEST(TextStream, LeavesOtherBytesAlone) { EXPECT_EQ(decode_text("1 \xFF\n"), "1 \xFF\n"); }

TEST(Texts, AreReplacedJoinedAndParted) {
  EXPECT_EQ(with_each_replaced("aaa-a", "aa", "aaa"), "aaaa-a");
  EXPECT_EQ(with_each_replaced("<<", "<", ""), "");
  const std::vector<std::string> parts{"", "a", "", "b"};
  EXPECT_EQ(joined_by(parts, ", "), ", a, , b");
  EXPECT_EQ(parted_by(",a,,b", ','), parts);
  EXPECT_TRUE(equal_but_for_case("Full Name", "full name"));
  EXPECT_FALSE(equal_but_for_case("ID", "IDs"));
}

}  // namespace
}  // namespace gridjudge::testing
