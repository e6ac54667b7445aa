#pragma once

#include <algorithm>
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

/// Two tracks that have not met before this turn never will.
inline unsigned horizon(const Track& a, const Track& b) {
  // For periods too long for the table, their product is larger than needed, which is safe.
  const unsigned common = (a.period | b.period) < kShortPeriod ? kCommonPeriods[a.period][b.period]
                                                               : a.period * b.period;
  return std::max(a.lead, b.lead) + common;
}

inline constexpr int kPairCount = kPieceCount.max * (kPieceCount.max - 1) / 2;
constexpr unsigned pair_index(unsigned high, unsigned low) { return high * (high - 1) / 2 + low; }
struct Pair {
  std::uint8_t high;
  std::uint8_t low;
};
inline constexpr auto kPairs = [] {
  std::array<Pair, kPairCount> pairs{};
  for (int high = 1; high < kPieceCount.max; ++high) {
    for (int low = 0; low < high; ++low)
      pairs[pair_index(high, low)] = {static_cast<std::uint8_t>(high),
                                      static_cast<std::uint8_t>(low)};
  }
  return pairs;
}();
/// The index in kPairs of two stacks, which may be given in either order.
inline constexpr auto kPairIndices = [] {
  std::array<std::array<std::uint8_t, kSlots>, kPieceCount.max> indices{};
  for (const auto& [high, low] : kPairs)
    indices[high][low] = indices[low][high] = pair_index(high, low);
  return indices;
}();
/// By stack: a bit for each pair that it is in.
inline constexpr auto kPairsOf = [] {
  std::array<std::uint64_t, kPieceCount.max> pairs{};
  for (const auto& [high, low] : kPairs) {
    for (const int stack : {high, low}) pairs[stack] |= 1ULL << pair_index(high, low);
  }
  return pairs;
}();

/// The moment at which each pair first meets in the window. Its loops have a fixed length, so they
/// become a few vector operations with no branch.
class Agenda {
 public:
  Agenda() { meetings_.fill(kNothing); }

  /// A moment past the window stands for no meeting.
  void put(std::size_t pair, unsigned moment) {
    const unsigned meeting = moment << kPairBits | pair;
    meetings_[pair] = meeting;
    earliest_ = std::min(earliest_, meeting);
  }

  void withdraw(std::size_t a, std::size_t b) {
    std::uint16_t earliest = kNothing;
    for (std::size_t pair = 0; pair < kRoom; ++pair) {
      meetings_[pair] |= kWithdrawals[a][pair] | kWithdrawals[b][pair];
      earliest = meetings_[pair] < earliest ? meetings_[pair] : earliest;
    }
    earliest_ = earliest;
  }

  bool is_empty() const { return first_moment() >= kWindow * kSlots; }
  unsigned first_moment() const { return earliest_ >> kPairBits; }
  Pair first_pair() const { return kPairs[earliest_ % (1 << kPairBits)]; }

 private:
  static constexpr int kPairBits = 6;
  static constexpr std::size_t kRoom = (kPairCount + 15) / 16 * 16;
  static constexpr std::uint16_t kNothing = 0xFFFF;
  /// By stack and pair: kNothing if the stack is in the pair.
  static constexpr auto kWithdrawals = [] {
    std::array<std::array<std::uint16_t, kRoom>, kPieceCount.max> withdrawals{};
    for (const auto& [high, low] : kPairs)
      withdrawals[high][pair_index(high, low)] = withdrawals[low][pair_index(high, low)] = kNothing;
    return withdrawals;
  }();

  alignas(32) std::array<std::uint16_t, kRoom> meetings_;
  unsigned earliest_ = kNothing;
};

}  // namespace gridjudge::new_game::tracks
