#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace gridjudge {

inline constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;

/// A bijection that spreads every input bit over the result (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

/// SplitMix64 with draws of our own, because those of <random> differ between standard libraries.
/// C++ leaves the order of arguments and operands open, so make one draw a statement.
class Random {
 public:
  /// Each `stream` of a seed is a sequence of its own.
  explicit constexpr Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(scramble(scramble(seed + kGoldenRatio) ^ stream)) {}

  constexpr std::uint64_t next() { return scramble(state_ += kGoldenRatio); }

  /// From 0 to count - 1. The bias is under count / 2^32.
  constexpr int below(int count) { return static_cast<int>(((next() >> 32) * count) >> 32); }
  /// From low to high, both included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  constexpr bool percent(int chance) { return below(100) < chance; }

  template <class Range>
  constexpr decltype(auto) pick(Range&& range) {
    return range[below(static_cast<int>(std::size(range)))];
  }

  template <class Range>
  constexpr void shuffle(Range&& range) {
    for (int count = static_cast<int>(std::size(range)); count > 1; --count) {
      std::swap(range[count - 1], range[below(count)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace gridjudge
