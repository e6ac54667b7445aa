#include <set>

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

TEST(SnakeScanner, TakesOnlyThePlainSpellingsOfOneToAHundredForACoordinate) {
  std::set<std::string> plain;
  for (int number = 1; number <= 100; ++number) plain.insert(std::to_string(number));
  std::vector<std::string> words{""};
  for (std::size_t at = 0; words[at].size() < 4; ++at) {
    for (const char letter : std::string_view("0129/: \n\xB1")) words.push_back(words[at] + letter);
  }
  testing::on_every_simd_target([&] {
    for (const std::string& word : words) {
      for (const std::string& apple : {word + " 7", "7 " + word}) {
        const std::string text = "100\n1\n" + apple + "\n1\n5 D\n";
        Case game{};
        const bool is_taken = testing::scan_amid('0', text, game).bytes == text.size();
        ASSERT_EQ(is_taken, plain.contains(word)) << text;
        ASSERT_TRUE(!is_taken || text_of(game) == text) << text;
      }
    }
  });
}

TEST(SnakeScanner, DeclinesAnAppleOffTheBoardAtEveryPlaceInTheList) {
  const auto with_apple = [](int place, const char* odd) {
    std::string text = "20\n100\n";
    for (int cell = 1; cell <= 100; ++cell)
      text += cell == place ? odd : fmt::format("{} {}\n", cell / 20 + 1, cell % 20 + 1);
    return text + "1\n5 D\n";
  };
  for (int place = 1; place <= 100; ++place) {
    testing::expect_scanner_accepts<Case>({with_apple(place, "20 20\n")});
    testing::expect_scanner_declines<Case>(
        {with_apple(place, "21 20\n"), with_apple(place, "20 21\n")});
  }
}

TEST(SnakeScanner, DeclinesOtherLayouts) {
  for (const NamedCase& sample : native_problem("snake").contents.samples()) {
    testing::expect_scanner_declines<Case>(testing::other_layouts(sample.input));
  }
}

}  // namespace
}  // namespace gridjudge::snake
