// No line of a case is longer than eight bytes. So the first pass turns each line into one 64-bit
// word, and the second checks and converts a vector of lines at a time.

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "problems/snake/parser.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "problems/snake/scanner_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "problems/byte_bits-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridjudge::snake::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using gridjudge::HWY_NAMESPACE::bits_of;

constexpr int kBlock = 64;
constexpr int kMostLanes = 8;
using WordTag = hn::CappedTag<std::uint64_t, kMostLanes>;
using Words = hn::Vec<WordTag>;
constexpr WordTag kWords;

/// For each line, the eight bytes before its line feed, the last of them lowest.
using Lines = std::array<std::uint64_t, Case::kRoom>;

HWY_INLINE std::uint64_t line_feeds_in(const char* block) {
  const hn::CappedTag<std::uint8_t, kBlock> bytes;
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < kBlock; i += hn::Lanes(bytes)) {
    const auto text = hn::LoadU(bytes, reinterpret_cast<const std::uint8_t*>(block) + i);
    bits |= bits_of(bytes, hn::Eq(text, hn::Set(bytes, '\n'))) << i;
  }
  return bits;
}

/// Removes the lowest bit of `feeds`, and returns the word that ends there.
HWY_INLINE std::uint64_t take_word(const char* block, std::uint64_t& feeds) {
  std::uint64_t word = 0;
  std::memcpy(&word, block + std::countr_zero(feeds) - sizeof word, sizeof word);
  feeds &= feeds - 1;
  return __builtin_bswap64(word);
}

/// Returns the end of `count` lines, or null if they are too long to be valid.
const char* split_lines(const char* text, int count, Lines& lines) {
  // Taking a fixed number of lines a block, some of them junk, spares a branch miss each time.
  constexpr int kUsualLines = 12;
  const char* const limit = text + sizeof lines[0] * count;
  int found = 0;
  for (const char* block = text; block < limit; block += kBlock) {
    std::uint64_t feeds = line_feeds_in(block);
    const int in_block = std::popcount(feeds);
    if (found + in_block >= count) {
      while (found < count - 1) lines[found++] = take_word(block, feeds);
      const char* end = block + std::countr_zero(feeds) + 1;
      std::fill_n(&lines[found], kMostLanes, take_word(block, feeds));  // Fills the last vector.
      return end;
    }
    HWY_UNROLL(12)
    for (int i = 0; i < kUsualLines; ++i) lines[found + i] = take_word(block, feeds);
    for (int i = kUsualLines; i < in_block; ++i) lines[found + i] = take_word(block, feeds);
    found += in_block;
  }
  return nullptr;
}

HWY_INLINE Words all(std::uint64_t word) { return hn::Set(kWords, word); }
HWY_INLINE Words each_byte(std::uint64_t byte) { return all(byte * 0x0101010101010101); }

/// The low half of each word, times `factor`.
HWY_INLINE Words times(Words words, std::uint32_t factor) {
#if HWY_TARGET == HWY_SCALAR
  const hn::Rebind<std::uint32_t, WordTag> halves;  // Its vectors cannot have two lanes.
#else
  const hn::Repartition<std::uint32_t, WordTag> halves;
#endif
  return hn::MulEven(hn::BitCast(halves, words), hn::Set(halves, factor));
}

/// Reads the number at the low end of each word: from 1 to `max`, without leading zeros, and with
/// `separator` before it. Sets a bit of `wrong` otherwise. `end` gets a 1 in the separator's byte.
template <int kDigits>
HWY_INLINE Words take_number(Words words, char separator, int max, Words& end, Words& wrong) {
  const Words values = hn::Xor(words, each_byte('0'));
  const Words others = hn::And(hn::Or(hn::Add(values, each_byte(0x76)), values), each_byte(0x80));
  end = hn::ShiftRight<7>(hn::AndNot(hn::Sub(others, all(1)), others));
  const Words digits = hn::And(values, hn::Sub(end, all(1)));

  const Words pairs = hn::And(hn::ShiftRight<8>(times(digits, 256 + 10)), all(0x00FF00FF));
  Words number = hn::And(hn::ShiftRight<16>(times(pairs, 65536 + 100)), all(0xFFFF));
  if constexpr (kDigits > 4) number = hn::Add(number, times(hn::ShiftRight<32>(digits), 10'000));

  const Words separator_byte = hn::Sub(hn::ShiftLeft<8>(end), end);
  const Words negative_if_wrong = hn::Or3(hn::Sub(digits, hn::ShiftRight<8>(end)),
                                          hn::Sub(number, all(1)), hn::Sub(all(max), number));
  wrong = hn::OrAnd(wrong, hn::Xor(words, each_byte(separator)), separator_byte);
  wrong =
      hn::Or3(wrong, hn::ShiftRight<8 * kDigits>(digits), hn::ShiftRight<63>(negative_if_wrong));
  return number;
}

HWY_INLINE bool none_set(Words wrong) { return hn::AllTrue(kWords, hn::Eq(wrong, all(0))); }

bool scan_apples(const Lines& lines, Case& game) {
  const hn::Rebind<std::uint16_t, WordTag> narrow;
  const int count = game.apple_count;
  std::array<std::uint16_t, Case::kRoom> cells;
  Words wrong = all(0);
  for (int i = 0; i < count; i += static_cast<int>(hn::Lanes(kWords))) {
    const Words line = hn::LoadU(kWords, &lines[i]);
    Words end;
    const Words column = take_number<3>(line, ' ', game.size, end, wrong);
    Words before = hn::ShiftRight<24>(line);
    before = hn::IfThenElse(hn::Eq(end, all(1 << 8)), hn::ShiftRight<16>(line), before);
    before = hn::IfThenElse(hn::Eq(end, all(1 << 24)), hn::ShiftRight<32>(line), before);
    const Words row = take_number<3>(before, '\n', game.size, end, wrong);
    const Words cell = hn::Sub(hn::Or(row, hn::ShiftLeft<8>(column)), all(0x0101));
    hn::StoreU(hn::TruncateTo(narrow, cell), narrow, &cells[i]);
  }
  if (!none_set(wrong)) return false;
  std::memcpy(game.apples.data(), cells.data(), sizeof cells);

  // Each apple signs its cell, and a shared cell keeps only the last signature. Only signed cells
  // are read, so the table needs no clearing. The snake signs its own cell last.
  std::array<std::uint8_t, kBoardSize.max << 8> signatures;
  for (int i = 0; i < count; ++i) signatures[cells[i]] = i;
  signatures[0] = count;
  int forged = 0;
  for (int i = 0; i < count; ++i) forged |= signatures[cells[i]] ^ i;
  return forged == 0;
}

bool scan_turns(const Lines& lines, Case& game) {
  const hn::Rebind<std::uint32_t, WordTag> narrow;
  const int count = game.turn_count;
  std::array<std::uint32_t, Case::kRoom> turns;
  Words wrong = all(0);
  for (int i = 0; i < count; i += static_cast<int>(hn::Lanes(kWords))) {
    const Words line = hn::LoadU(kWords, &lines[i]);
    Words end;
    const Words second =
        take_number<5>(hn::ShiftRight<16>(line), '\n', kTurnSecond.max, end, wrong);
    constexpr int kSideBit = 'L' ^ 'D';
    static_assert(kSideBit == 1 << 3 && static_cast<int>(Side::right) == 1);
    wrong = hn::OrAnd(wrong, hn::Xor(line, all('D' | ' ' << 8)), all(0xFFFF & ~kSideBit));
    const Words side = hn::ShiftLeft<16 - 3>(hn::AndNot(line, all(kSideBit)));
    hn::StoreU(hn::TruncateTo(narrow, hn::Or(second, side)), narrow, &turns[i]);
  }
  std::memcpy(game.turns.data(), turns.data(), sizeof turns);
  int out_of_order = 0;
  for (int i = 1; i < count; ++i) out_of_order |= (turns[i] & 0xFFFF) <= (turns[i - 1] & 0xFFFF);
  return none_set(wrong) && out_of_order == 0;
}

Extent scan_case(const char* text, Case& game) {
  ExactCursor header(text);
  game.size = header.number(kBoardSize.min, kBoardSize.max, '\n');
  game.apple_count = header.number(kAppleCount.min, kAppleCount.max, '\n');
  if (header.failed()) return {};

  Lines lines;
  const char* end = header.position();
  if (game.apple_count > 0) end = split_lines(end, game.apple_count, lines);
  if (end == nullptr || !scan_apples(lines, game)) return {};

  ExactCursor middle(end);
  game.turn_count = middle.number(kTurnCount.min, kTurnCount.max, '\n');
  if (middle.failed()) return {};
  end = split_lines(middle.position(), game.turn_count, lines);
  if (end == nullptr || !scan_turns(lines, game)) return {};
  return {static_cast<std::uint32_t>(end - text),
          static_cast<std::uint32_t>(3 + game.apple_count + game.turn_count)};
}

}  // namespace gridjudge::snake::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridjudge::snake {

HWY_EXPORT(scan_case);
Extent scan_case(const char* text, Case& game) {
  return HWY_DYNAMIC_DISPATCH(scan_case)(text, game);
}

}  // namespace gridjudge::snake
#endif
