// Reads a list of numbers from 1 to 100. Every byte of the text is read as if a number ended just
// before it, a vector of bytes at a time. The results at the separators are then packed together.
//
// Spelling is checked for the list as a whole. No word gives a number in range that takes more
// digits than the word has, and only the plain spelling gives one that takes as many. So the list
// is well spelt exactly if it is as long as its numbers need.

// Included once for each Highway target, hence the toggle in place of #pragma once.
#if defined(GRIDJUDGE_SMALL_NUMBERS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDJUDGE_SMALL_NUMBERS_INL
#undef GRIDJUDGE_SMALL_NUMBERS_INL
#else
#define GRIDJUDGE_SMALL_NUMBERS_INL
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include <hwy/highway.h>

#include "core/set_bits.hpp"
#include "native/kit/byte_bits-inl.hpp"
#include "native/kit/scanner.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridjudge::HWY_NAMESPACE::small_numbers {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int kWidest = 64;
constexpr hn::CappedTag<std::uint8_t, kWidest> kBytes;
/// Characters are signed, since x86 compares only signed bytes in one step.
constexpr hn::RebindToSigned<decltype(kBytes)> kCharacters;
using Characters = hn::Vec<decltype(kCharacters)>;

HWY_INLINE Characters all(int byte) { return hn::Set(kCharacters, static_cast<std::int8_t>(byte)); }
HWY_INLINE Characters characters_at(const char* text) {
  return hn::LoadU(kCharacters, reinterpret_cast<const std::int8_t*>(text));
}

/// For each byte from `text` on, the number that ends just before it, or 0 if none does. It goes by
/// the last two digits, and by a 1 before them: 07 gives 7, 250 gives 50, and 1100 gives 100.
HWY_INLINE Characters numbers_before(const char* text) {
  const Characters ones = characters_at(text - 1);
  // A 1 in the hundreds' place is ten more tens. A separator stays below '0' even with those.
  const auto has_hundred = hn::Eq(characters_at(text - 3), all('1'));
  const Characters once =
      hn::Max(hn::Add(characters_at(text - 2), hn::IfThenElseZero(has_hundred, all(10))), all('0'));
  const Characters twice = hn::Add(once, once);
  const Characters five_times = hn::Add(hn::Add(twice, twice), once);
  const Characters number = hn::Add(hn::Add(five_times, five_times), hn::Sub(ones, all(11 * '0')));
  return hn::IfThenElseZero(hn::Gt(ones, all('0' - 1)), number);
}

/// Stores the bytes whose bits are set in `chosen` side by side, and up to eight more. Highway's
/// CompressBitsStore() does the same, but in version 1.0.3 it copies its table on every call.
HWY_INLINE void pack(hn::Vec<decltype(kBytes)> bytes, std::uint64_t chosen, std::uint8_t* packed) {
  static constexpr auto kSetBits = [] {
    std::array<std::array<std::uint8_t, 8>, 256> places{};
    for (unsigned byte = 0; byte < places.size(); ++byte) {
      std::size_t at = 0;
      for (const std::size_t bit : SetBits(byte)) places[byte][at++] = bit;
    }
    return places;
  }();
  const hn::CappedTag<std::uint8_t, 8> eight;
  std::array<std::uint8_t, kWidest> stored;
  hn::StoreU(bytes, kBytes, stored.data());
  for (std::size_t i = 0; i < hn::Lanes(kBytes); i += hn::Lanes(eight)) {
    const std::uint8_t bits = chosen >> i;
    const auto places = hn::LoadU(eight, kSetBits[bits].data());
    hn::StoreU(hn::TableLookupBytes(hn::LoadU(eight, &stored[i]), places), eight, packed);
    packed += std::popcount(bits);
  }
}

/// Marks a number after which there is a space, and not a line feed. The numbers from 128 to
/// 199 have this bit of their own, and so pass for ones of two digits at most.
constexpr int kBeforeSpace = 0x80;

/// Returns the end of `count` numbers, or null. One before any other separator is stored as 0.
HWY_INLINE const char* read(const char* text, std::size_t count, std::uint8_t* numbers) {
  const char* const limit = text + sizeof "100" * count;
  for (std::size_t found = 0; text < limit; text += hn::Lanes(kBytes)) {
    prefetch_beyond(text);
    const Characters here = characters_at(text);
    const auto is_space = hn::Eq(here, all(' '));
    const Characters marked =
        hn::Or(hn::IfThenElseZero(hn::Or(is_space, hn::Eq(here, all('\n'))), numbers_before(text)),
               hn::IfThenElseZero(is_space, all(kBeforeSpace)));
    // The addition makes the digits the ten lowest characters.
    const auto is_no_digit = hn::Gt(hn::Add(here, all(-128 - '0')), all(-128 + 9));
    std::uint64_t ends = bits_of(kCharacters, is_no_digit);
    pack(hn::BitCast(kBytes, marked), ends, numbers + found);
    if (found + std::popcount(ends) >= count) {
      while (++found < count) ends &= ends - 1;
      return text + std::countr_zero(ends) + 1;
    }
    found += std::popcount(ends);
  }
  return nullptr;
}

/// Reads `lines` lines of kWidth numbers from 1 to `max`, and stores each less 1 as a byte of
/// `places`. Those must have room for whole vectors. Returns the end of the lines, or null.
template <int kWidth, std::size_t kRoom>
HWY_INLINE const char* scan_lines(const char* text, int lines, int max,
                                  std::span<std::byte, kRoom> places) {
  static_assert(kRoom % kWidest == 0);
  static constexpr auto kOnes = [] {
    std::array<std::uint8_t, kRoom> ones{};
    for (std::size_t i = 0; i < kRoom; ++i) ones[i] = (i + 1) % kWidth == 0 ? 1 : 1 + kBeforeSpace;
    return ones;
  }();
  const int count = kWidth * lines;
  std::array<std::uint8_t, kRoom + 2 * kWidest> numbers;
  const char* const end = read(text, count, numbers.data());
  if (end == nullptr) return nullptr;
  const auto last = hn::Set(kBytes, static_cast<std::uint8_t>(max - 1));
  std::size_t bytes_needed = 2 * count;  // A digit and a separator each, and more digits below.
  for (int i = 0; i < count; i += static_cast<int>(hn::Lanes(kBytes))) {
    // A 0, or the wrong separator, wraps round to a place above 100.
    const auto place = hn::Sub(hn::LoadU(kBytes, &numbers[i]), hn::LoadU(kBytes, &kOnes[i]));
    const auto is_in_range = hn::Eq(hn::Min(place, last), place);
    // FirstN() takes its count as a lane, in which 128 would be negative.
    const auto is_given = hn::FirstN(kBytes, std::min(count - i, kWidest));
    if (!hn::AllFalse(kBytes, hn::AndNot(is_in_range, is_given))) return nullptr;
    hn::StoreU(place, kBytes, reinterpret_cast<std::uint8_t*>(&places[i]));
    const auto given = hn::BitCast(kCharacters, hn::IfThenElseZero(is_given, place));
    for (const int largest_shorter : {9, 99})
      bytes_needed += hn::CountTrue(kCharacters, hn::Gt(given, all(largest_shorter - 1)));
  }
  return text + bytes_needed == end ? end : nullptr;
}

}  // namespace gridjudge::HWY_NAMESPACE::small_numbers
HWY_AFTER_NAMESPACE();

#endif
