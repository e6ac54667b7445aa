#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gridjudge::grammar {

using ByteSet = std::bitset<256>;

/// A regular expression, or a part of one, as a tree.
struct Outline {
  /// Stands for no limit on a count or a length.
  static constexpr std::size_t kEndless = std::size_t{1} << 30;
  enum class Kind : std::uint8_t { letter, start, end, sequence, alternatives, repetition };

  Kind kind = Kind::sequence;
  std::vector<Outline> parts;
  ByteSet first;           ///< The bytes with which a match can start.
  std::string letters;     ///< For a letter, the bytes that drawing may choose from.
  std::size_t fewest = 0;  ///< The fewest and the most rounds of a repetition.
  std::size_t most = 0;
  std::size_t shortest = 0;  ///< The lengths of the shortest and the longest match.
  std::size_t longest = 0;
};

/// Parses a POSIX extended expression on bytes. One that is malformed is a ValueError.
Outline outline_of(std::string_view expression);

}  // namespace gridjudge::grammar
