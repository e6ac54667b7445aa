#include "package/open/text_variation.hpp"

#include <gmock/gmock.h>

#include "package/open/case_lines.hpp"

namespace gridjudge::testing {
namespace {

TEST(TextVariation, GrowsOnlyWhenItMay) {
  Random random(3);
  const auto most_words = [&](bool may_grow) {
    std::ptrdiff_t most = 0;
    for (int tries = 0; tries < 100; ++tries)
      most =
          std::max(most, std::ranges::count(text_variation("2\n5 6\n", random, may_grow), ' ') + 1);
    return most;
  };
  EXPECT_EQ(most_words(false), 2);
  EXPECT_GT(most_words(true), 2);
}

/// The count with which the case starts, after enlargements that keep it `is_valid`.
std::size_t count_after_growth(std::string text,
                               const std::function<bool(const Lines&)>& is_valid) {
  Random random(1);
  for (int step = 0; step < 150; ++step) {
    std::string larger = text_enlargement(text, 5000, random);
    if (is_valid(lines_of(larger))) text = std::move(larger);
  }
  return std::stoul(text);
}

TEST(TextEnlargement, ReachesARoundBoundWithAListOfWordsLinesOrLetters) {
  const auto counts = [](const Lines& lines, std::size_t items) {
    return lines[0] == Line{std::to_string(items)} && items <= 1000;
  };
  EXPECT_EQ(count_after_growth("3\n5 6 7\n",
                               [&](const Lines& lines) {
                                 return lines.size() == 2 && counts(lines, lines[1].size());
                               }),
            1000);
  EXPECT_EQ(count_after_growth("3\n5 6\n7 8\n1 2\n",
                               [&](const Lines& lines) { return counts(lines, lines.size() - 1); }),
            1000);
  EXPECT_EQ(count_after_growth("3\nabc\n",
                               [&](const Lines& lines) {
                                 return lines.size() == 2 && counts(lines, lines[1][0].size());
                               }),
            1000);
}

}  // namespace
}  // namespace gridjudge::testing
