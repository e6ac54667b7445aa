#pragma once

#include <bit>
#include <numeric>

#include "native/new_game/fast/track.hpp"

namespace gridjudge::new_game::tracks {

inline constexpr unsigned kShortPeriod = 64;
inline constexpr auto kCommonPeriods = [] {
  std::array<std::array<std::uint16_t, kShortPeriod>, kShortPeriod> multiples{};
  for (unsigned x = 1; x < kShortPeriod; ++x) {
    for (unsigned y = 1; y < kShortPeriod; ++y) multiples[x][y] = std::lcm(x, y);
  }
  return multiples;
}();

/// Two tracks that have not met before this moment never will. kEnds is 1 if both are of lone
/// pieces, or else 2.
template <int kEnds>
unsigned horizon(const Track& a, const Track& b) {
  if constexpr (kEnds == 1) return (2 + kCommonPeriods[a.period][b.period]) * kSlots;
  // For periods too long for the table, their product is larger than needed, which is safe.
  const unsigned common = (a.period | b.period) < kShortPeriod ? kCommonPeriods[a.period][b.period]
                                                               : a.period * b.period;
  return (std::max(a.first_turn() + a.lead, b.first_turn() + b.lead) + common) * kSlots;
}

/// The next meeting of two stacks, each named by one of its pieces. A tentative one says only
/// that they do not meet earlier. Meetings order by moment.
class Meeting {
 public:
  Meeting(unsigned moment, bool is_sure, unsigned stacks)
      : bits_(moment << 16 | (is_sure ? kSure : 0) | stacks) {}

  unsigned moment() const { return bits_ >> 16; }
  bool is_sure() const { return (bits_ & kSure) != 0; }
  unsigned stacks() const { return bits_ & (kSure - 1); }
  int a() const { return std::countr_zero(stacks()); }
  int b() const { return std::bit_width(stacks()) - 1; }

 private:
  friend class Agenda;
  explicit Meeting(unsigned bits) : bits_(bits) {}

  static constexpr unsigned kSure = 1 << 15;
  unsigned bits_;
};

inline constexpr int kPairCount = kPieceCount.max * (kPieceCount.max - 1) / 2;
constexpr unsigned pair_index(unsigned high, unsigned low) { return high * (high - 1) / 2 + low; }
inline constexpr auto kPairs = [] {
  std::array<std::pair<std::uint8_t, std::uint8_t>, kPairCount> pairs{};
  for (int high = 1; high < kPieceCount.max; ++high) {
    for (int low = 0; low < high; ++low) pairs[pair_index(high, low)] = {high, low};
  }
  return pairs;
}();
/// The index in kPairs of two pieces, which may be given in either order.
inline constexpr auto kPairIndices = [] {
  std::array<std::array<std::uint8_t, kSlots>, kPieceCount.max> indices{};
  for (const auto& [high, low] : kPairs)
    indices[high][low] = indices[low][high] = pair_index(high, low);
  return indices;
}();

/// The next meeting of every pair. Its loops have a fixed length, so they become a few vector
/// operations with no branch.
class Agenda {
 public:
  Agenda() { bits_.fill(kNothing); }

  void put(unsigned pair, Meeting meeting) { bits_[pair] = meeting.bits_; }
  void withdraw(unsigned stacks) {
    for (unsigned& bits : bits_) bits |= (bits & stacks) != 0 ? kNothing : 0;
  }
  Meeting earliest() const {
    unsigned least = kNothing;
    for (const unsigned bits : bits_) least = bits < least ? bits : least;
    return Meeting(least);
  }

 private:
  static constexpr unsigned kNothing = ~0U;
  std::array<unsigned, (kPairCount + 15) / 16 * 16> bits_;
};

}  // namespace gridjudge::new_game::tracks
