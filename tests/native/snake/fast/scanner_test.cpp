#include <fmt/format.h>
#include <gtest/gtest.h>

#include "native/scanner_rules.hpp"
#include "native/snake/parts.hpp"
#include "native/snake/rules/text.hpp"

namespace gridjudge::snake {
namespace {

TEST(SnakeScanner, AcceptsValidCasesInTheExactLayout) {
  testing::expect_scanner_accepts<Case>(testing::exact_cases(native_problem("snake")));
}

TEST(SnakeScanner, AcceptsTheShortestAndTheLongestLines) {
  // The first case packs the most lines into a block, and the second reaches furthest.
  std::string shortest = "9\n80\n";
  for (int cell = 1; cell <= 80; ++cell) {
    shortest += fmt::format("{} {}\n", cell / 9 + 1, cell % 9 + 1);
  }
  shortest += "9\n";
  for (int second = 1; second <= 9; ++second) shortest += fmt::format("{} L\n", second);

  std::string longest = "100\n100\n";
  for (int row = 10; row <= 100; ++row) longest += fmt::format("{} 100\n", row);
  for (int column = 91; column <= 99; ++column) longest += fmt::format("100 {}\n", column);
  longest += "100\n";
  for (int second = 9901; second <= 10000; ++second) longest += fmt::format("{} D\n", second);

  testing::expect_scanner_accepts<Case>({shortest, longest});
}

TEST(SnakeScanner, DeclinesOtherLayouts) {
  for (const NamedCase& sample : native_problem("snake").contents.samples()) {
    testing::expect_scanner_declines<Case>(testing::other_layouts(sample.input));
  }
}

}  // namespace
}  // namespace gridjudge::snake
