#pragma once

#include <bit>
#include <cstdint>
#include <iterator>

namespace gridjudge {

/// The places of a number's set bits, from the lowest, for a range-based `for`.
class SetBits {
 public:
  explicit constexpr SetBits(std::uint64_t bits) : bits_(bits) {}

  constexpr SetBits begin() const { return *this; }
  static constexpr std::default_sentinel_t end() { return {}; }

  constexpr std::size_t operator*() const { return std::countr_zero(bits_); }
  constexpr void operator++() { bits_ &= bits_ - 1; }
  constexpr bool operator==(std::default_sentinel_t /*end*/) const { return bits_ == 0; }

 private:
  std::uint64_t bits_;
};

}  // namespace gridjudge
