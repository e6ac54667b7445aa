#include "problem/layout_checker.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "problem/default_validator.hpp"

namespace gridjudge::testing {
namespace {

std::string_view by_layout(std::string_view answer, std::string_view output,
                           const Checker& tokens = token_checker()) {
  return name_of(LayoutChecker(tokens).judge("", answer, output).mismatch);
}

TEST(LayoutChecker, NeverMindsHowLinesOrTheTextEnd) {
  for (const char* output : {" *\n***", " * \t\n***  \n\n\n", " *\r\n***\r\n", " *\r***\r",
                             " *\r\r\n***", "\uFEFF *\n***\n", "\u00A0*\n***\n"}) {
    EXPECT_EQ(by_layout(" *\n***\n", output), "none") << output;
    EXPECT_EQ(by_layout(output, " *\n***\n"), "none") << output;
  }
  EXPECT_EQ(by_layout("a\n \nb", "a\n\nb"), "none");
  EXPECT_EQ(by_layout("", " \n\n"), "none");
}

TEST(LayoutChecker, WantsTheSameTokensOnTheSameLines) {
  EXPECT_EQ(by_layout("1 2  \n3 4\n", "  1\t2\n3    4"), "none");
  for (const char* output : {"1\n2 3 4\n", "1 2 3 4\n", "1 2\n\n3 4\n", "\n1 2\n3 4\n"})
    EXPECT_EQ(by_layout("1 2\n3 4\n", output), "spacing") << output;
  EXPECT_EQ(by_layout("1 2\n3 4\n", "1\n2 3 5\n"), "wrong");
  EXPECT_EQ(by_layout("1\n", "12\n"), "wrong");
  EXPECT_EQ(by_layout("1\n", "1\n2\n"), "extra");
  EXPECT_EQ(by_layout("1\n2\n", "1\n"), "missing");
}

TEST(LayoutChecker, CountsEveryBlankOnceTheAnswerIndentsOrAligns) {
  EXPECT_EQ(by_layout(" *\n***\n", "*\n***\n"), "spacing");
  EXPECT_EQ(by_layout("***\n *\n", " ***\n *\n"), "spacing");
  EXPECT_EQ(by_layout("1  2\n10 3\n", "1 2\n10 3\n"), "spacing");
  EXPECT_EQ(by_layout("1  2\n10 3\n", "1  2\n10  3\n"), "spacing");
  EXPECT_EQ(by_layout("a\tb\n", "a b\n"), "spacing");
}

TEST(LayoutChecker, TakesLinesOfSignsForADrawingThoughNoneIsIndented) {
  EXPECT_EQ(by_layout("*\n**\n", " *\n**\n"), "spacing");
  EXPECT_EQ(by_layout("*\n**\n", "* \n**"), "none");
  EXPECT_EQ(by_layout("<\n", " <\n"), "none");
}

TEST(LayoutChecker, LetsANumberWithinTheToleranceKeepItsColumn) {
  const DefaultValidator roughly({.absolute_tolerance = 0.01});
  const auto judge = [&](const char* output) {
    return by_layout("x  10.000  y\n", output, roughly);
  };
  EXPECT_EQ(judge("x  9.999  y\n"), "none");
  EXPECT_EQ(judge("x   9.999  y\n"), "none");
  EXPECT_EQ(judge("x  9.999   y\n"), "none");
  EXPECT_EQ(judge("x 10.001 y\n"), "spacing");
  EXPECT_EQ(judge("x  10.001\ny\n"), "spacing");
  EXPECT_EQ(judge("x  10.100  y\n"), "wrong");
}

TEST(FirstDifference, ShowsTheLayoutWhereNothingElseDiffers) {
  const auto shown = [](const char* answer, const char* output) {
    const Difference difference = first_difference(answer, output, 100);
    return fmt::format("{}:{}|{}", difference.line, difference.answer, difference.output);
  };
  EXPECT_EQ(shown(" *\n***\n", "*\n***\n"), "0: *\n***|*\n***");
  EXPECT_EQ(shown("***\n *\n", "***\n*\n"), "2: *|*");
  EXPECT_EQ(shown("0\n1 2\n", "0\n1\n2\n"), "2:1 2|1\n2");
}

}  // namespace
}  // namespace gridjudge::testing
