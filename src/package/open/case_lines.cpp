#include "package/open/case_lines.hpp"

#include <fmt/ranges.h>

#include "core/text/characters.hpp"
#include "core/text/numbers.hpp"

namespace gridjudge {

Lines lines_of(std::string_view text) {
  Lines lines;
  while (!text.empty()) {
    Line& words = lines.emplace_back();
    for (std::string_view line = take_line(text); !is_blank(line);)
      words.emplace_back(take_token(line));
  }
  return lines;
}

std::string text_of(const Lines& lines) {
  std::string text;
  for (const Line& line : lines) text += fmt::format("{}\n", fmt::join(line, " "));
  return text;
}

std::vector<Place> likely_counts(const Lines& lines, std::size_t line, std::int64_t least) {
  constexpr std::size_t kMostCounts = 5;
  std::vector<Place> places;
  const auto add = [&](std::size_t at, std::size_t words) {
    for (std::size_t word = 0;
         word < std::min(words, lines[at].size()) && places.size() < kMostCounts; ++word) {
      if (plain_integer(lines[at][word]).value_or(0) >= least) places.push_back({at, word});
    }
  };
  if (line > 0) add(0, 3);
  for (std::size_t at = line; at-- > 1 && places.size() < kMostCounts;) {
    if (lines[at].size() != lines[at + 1].size() || lines[at].size() == 1) add(at, 2);
  }
  return places;
}

void add_to(std::string& word, std::int64_t amount) {
  std::int64_t sum = 0;
  const std::optional<std::int64_t> number = plain_integer(word);
  if (number && !__builtin_add_overflow(*number, amount, &sum)) word = std::to_string(sum);
}

}  // namespace gridjudge
