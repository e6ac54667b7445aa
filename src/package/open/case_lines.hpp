#pragma once

// A case whose structure is unknown, as lines of words.

#include <cstdint>
#include <string>
#include <vector>

namespace gridjudge {

using Line = std::vector<std::string>;
using Lines = std::vector<Line>;

struct Place {
  std::size_t line;
  std::size_t word;
};

Lines lines_of(std::string_view text);
std::string text_of(const Lines& lines);

/// The places of the numbers before `line` that may be the length of a list of `least` or more
/// items. It looks in the first line, and then in the nearest lines that have one word or another
/// number of words than the line after them.
std::vector<Place> likely_counts(const Lines& lines, std::size_t line, std::int64_t least);

/// Does nothing if the word is no whole number, or the sum would overflow.
void add_to(std::string& word, std::int64_t amount);

}  // namespace gridjudge
