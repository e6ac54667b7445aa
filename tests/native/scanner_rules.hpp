#pragma once

// The plain parser takes over whatever a scanner declines, so no answer shows a scanner that
// declines too much. These checks call scan_case() itself.

#include <algorithm>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "core/text/characters.hpp"
#include "core/text/line_reader.hpp"
#include "native/kit/case_text.hpp"
#include "native/kit/scanner.hpp"
#include "native/simd_targets.hpp"
#include "problem/case_supply.hpp"
#include "problem/problem.hpp"
#include "support/files.hpp"

namespace gridjudge::testing {

/// Scans `text` amid `filler`, with just the room that a scanner may load, so that a sanitizer
/// catches a load beyond it.
template <class Case>
Extent scan_amid(char filler, std::string_view text, Case& game) {
  std::vector<char> room(kScanMargin + kScanReach, filler);
  text.copy(&room[kScanMargin], kScanReach);
  return scan_case(&room[kScanMargin], game);
}

template <class Case>
Case read_plainly(std::string_view text) {
  Case game{};
  LineReader reader(text);
  read_case(reader, game);
  return game;
}

/// The official samples, the default suite and some mixed cases. All are in the exact layout.
inline std::vector<std::string> exact_cases(const Problem& problem) {
  std::vector<std::string> texts;
  for (const auto& stored : {problem.contents.samples(), problem.contents.own_cases()}) {
    EXPECT_FALSE(stored.empty());
    for (const NamedCase& one : stored) texts.push_back(one.input);
  }
  const CaseSupply supply(problem, 13);
  for (int number = 0; number < 400; ++number) texts.push_back(supply.mixed(number));
  return texts;
}

/// Each text must be taken whole and read as the plain parser reads it, whatever surrounds it.
template <class Case>
void expect_scanner_accepts(const std::vector<std::string>& texts) {
  on_every_simd_target([&] {
    Case game{};  // Reused, as in a batch, so that it holds the remains of earlier cases.
    for (const std::string& text : texts) {
      SCOPED_TRACE(text);
      const std::string expected = text_of(read_plainly<Case>(text));
      for (const std::string& batch : {text, text + text}) {
        for (const char filler : {'\0', '\n', '1'}) {
          const Extent extent = scan_amid(filler, batch, game);
          ASSERT_EQ(extent.bytes, text.size());
          ASSERT_EQ(extent.lines, std::ranges::count(text, '\n'));
          ASSERT_EQ(text_of(game), expected);
        }
      }
    }
  });
}

/// The same case in layouts that are not exact. Most differ from `exact` in one line only.
inline std::vector<std::string> other_layouts(const std::string& exact) {
  std::vector<std::string> texts{with_each_replaced(exact, "\n", "\r\n"),
                                 exact.substr(0, exact.size() - 1)};
  for (std::size_t start = 0; start < exact.size(); start = exact.find('\n', start) + 1) {
    const auto edit = [&](std::size_t place, std::size_t erased, const char* inserted) {
      texts.push_back(std::string(exact).replace(place, erased, inserted));
    };
    const std::size_t end = exact.find('\n', start);
    for (const char* before : {" ", "\n", "0"}) edit(start, 0, before);
    for (const char* after : {" ", "\r"}) edit(end, 0, after);
    if (const std::size_t space = exact.find(' ', start); space < end) {
      for (const char* separator : {"  ", "\t"}) edit(space, 1, separator);
    }
  }
  return texts;
}

template <class Case>
void expect_scanner_declines(const std::vector<std::string>& texts) {
  on_every_simd_target([&] {
    for (const std::string& text : texts) {
      Case game{};
      EXPECT_EQ(scan_amid('\0', text, game).bytes, 0U) << text;
    }
  });
}

}  // namespace gridjudge::testing
