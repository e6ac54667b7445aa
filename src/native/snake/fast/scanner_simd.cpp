// No line of a case is longer than eight bytes.
//
// Apples: the first pass copies the end of each line to a slot of fixed size. The second loads the
// slots transposed, with one vector for the last character of many lines, one for the character
// before, and so on, and checks and converts them together.
//
// Turns: seconds rise, so lines of one length stand together, and need no search for their ends.

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>
#include <vector>

#include "native/snake/rules/text.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "native/snake/fast/scanner_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "native/kit/byte_bits-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridjudge::snake::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using gridjudge::HWY_NAMESPACE::bits_of;

constexpr int kBlock = 64;
constexpr int kLongestLine = 8;
using ByteTag = hn::CappedTag<std::uint8_t, kBlock>;
using Bytes = hn::Vec<ByteTag>;
using ByteMask = hn::Mask<ByteTag>;
constexpr ByteTag kBytes;

/// For each line, the four bytes before its line feed, and the four before those.
struct Lines {
  std::array<std::uint8_t, 4 * Case::kRoom> near;
  std::array<std::uint8_t, 4 * Case::kRoom> far;

  /// Copies the line that ends at the lowest bit of `feeds`, and removes that bit.
  HWY_INLINE void take(std::size_t line, const char* block, std::uint64_t& feeds) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, block - 8 + static_cast<std::size_t>(std::countr_zero(feeds)), 8);
    std::memcpy(&far[4 * line], &bytes, 4);
    bytes >>= 32;
    std::memcpy(&near[4 * line], &bytes, 4);
    feeds &= feeds - 1;
  }
};

HWY_INLINE std::uint64_t line_feeds_in(const char* block) {
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < kBlock; i += hn::Lanes(kBytes)) {
    const Bytes text = hn::LoadU(kBytes, reinterpret_cast<const std::uint8_t*>(block) + i);
    bits |= bits_of(kBytes, hn::Eq(text, hn::Set(kBytes, '\n'))) << i;
  }
  return bits;
}

/// Returns the end of `count` lines, or null if they are too long or too short to be valid.
const char* split_lines(const char* text, std::size_t count, Lines& lines) {
  // A fixed count of lines a block avoids a mispredicted loop. Extras are overwritten or ignored.
  constexpr std::size_t kUsualLines = 12;
  constexpr std::size_t kMostLines = kBlock / sizeof "1 1";
  const char* const limit = text + kLongestLine * count;
  std::size_t found = 0;
  for (const char* block = text; block < limit; block += kBlock) {
    const std::uint64_t all_feeds = line_feeds_in(block);
    const std::size_t in_block = std::popcount(all_feeds);
    std::uint64_t feeds = all_feeds;
    HWY_UNROLL(12)
    for (std::size_t i = 0; i < kUsualLines; ++i) lines.take(found + i, block, feeds);
    if (in_block > kUsualLines) {
      HWY_UNROLL(4)
      for (std::size_t i = kUsualLines; i < kMostLines; ++i) lines.take(found + i, block, feeds);
      if (std::min(in_block, count - found) > kMostLines) return nullptr;
    }
    if (found + in_block >= count) {
      for (feeds = all_feeds; found + 1 < count; ++found) feeds &= feeds - 1;
      return block + std::countr_zero(feeds) + 1;
    }
    found += in_block;
  }
  return nullptr;
}

HWY_INLINE Bytes all(int byte) { return hn::Set(kBytes, static_cast<std::uint8_t>(byte)); }
HWY_INLINE Bytes value_of(Bytes digit) { return hn::Sub(digit, all('0')); }
/// Not zero where `value` is above `max`.
HWY_INLINE Bytes excess(Bytes value, int max) { return hn::SaturatedSub(value, all(max)); }
HWY_INLINE ByteMask is_digit(Bytes byte) { return hn::Eq(excess(value_of(byte), 9), all(0)); }

/// `ones` plus ten times the digit in `tens`, where it is `present`.
HWY_INLINE Bytes add_tens(Bytes ones, ByteMask present, Bytes tens) {
  const Bytes once = hn::IfThenElseZero(present, value_of(tens));
  const Bytes twice = hn::Add(once, once);
  const Bytes five_times = hn::Add(hn::Add(twice, twice), once);
  return hn::Add(ones, hn::Add(five_times, five_times));
}

/// Returns 100 in the lanes that are `present`, and marks in `wrong` those whose digit is not 1.
HWY_INLINE Bytes hundred(ByteMask present, Bytes digit, Bytes& wrong) {
  wrong = hn::Or(wrong, hn::IfThenElseZero(present, hn::Xor(digit, all('1'))));
  return hn::IfThenElseZero(present, all(100));
}

HWY_INLINE bool none_wrong(Bytes wrong, int lines_left) {
  return hn::AllFalse(kBytes, hn::AndNot(hn::Eq(wrong, all(0)), hn::FirstN(kBytes, lines_left)));
}

/// Reads a row or column backwards from its last character `c0`, up to `separator`, and returns it
/// from 0. `two` and `three` say where it has at least that many digits.
HWY_INLINE Bytes coordinate(Bytes c0, Bytes c1, Bytes c2, Bytes c3, char separator, int size,
                            ByteMask& two, ByteMask& three, Bytes& wrong) {
  two = is_digit(c1);
  three = hn::And(two, is_digit(c2));
  const Bytes number = hn::Add(add_tens(value_of(c0), two, c1), hundred(three, c2, wrong));
  const Bytes place = hn::Sub(number, all(1));
  const Bytes before = hn::IfThenElse(three, c3, hn::IfThenElse(two, c2, c1));
  const Bytes leading_zero = hn::IfThenElseZero(two, hn::SaturatedSub(all(10), number));
  wrong = hn::Or3(wrong, excess(value_of(c0), 9), excess(place, size - 1));
  wrong = hn::Or3(wrong, hn::Xor(before, all(separator)), leading_zero);
  return place;
}

bool apples_are_apart(const Case& game) {
  // Each case marks its cells with a number of its own, so the table is seldom cleared.
  static thread_local std::vector<std::uint8_t> table(kBoardSize.max << 8);
  static thread_local std::uint8_t latest_mark = 0;
  if (++latest_mark == 0) {
    std::ranges::fill(table, 0);
    latest_mark = 1;
  }
  std::uint8_t* const marks = table.data();
  const std::uint8_t mark = marks[0] = latest_mark;  // The snake starts there.
  HWY_UNROLL(4)
  for (const Cell apple : std::span(game.apples).first(game.apple_count)) {
    std::uint8_t& cell = marks[std::bit_cast<std::uint16_t>(apple)];
    if (cell == mark) return false;
    cell = mark;
  }
  return true;
}

bool scan_apples(const Lines& lines, Case& game) {
  for (int i = 0; i < game.apple_count; i += static_cast<int>(hn::Lanes(kBytes))) {
    Bytes c0, c1, c2, c3, c4, c5, c6, c7;
    hn::LoadInterleaved4(kBytes, &lines.near[4 * i], c3, c2, c1, c0);
    hn::LoadInterleaved4(kBytes, &lines.far[4 * i], c7, c6, c5, c4);
    Bytes wrong = all(0);
    ByteMask two;
    ByteMask three;
    const Bytes column = coordinate(c0, c1, c2, c3, ' ', game.size, two, three, wrong);
    const Bytes r0 = hn::IfThenElse(three, c4, hn::IfThenElse(two, c3, c2));
    const Bytes r1 = hn::IfThenElse(three, c5, hn::IfThenElse(two, c4, c3));
    const Bytes r2 = hn::IfThenElse(three, c6, hn::IfThenElse(two, c5, c4));
    const Bytes r3 = hn::IfThenElse(three, c7, hn::IfThenElse(two, c6, c5));
    const Bytes row = coordinate(r0, r1, r2, r3, '\n', game.size, two, three, wrong);
    if (!none_wrong(wrong, game.apple_count - i)) return false;
    hn::StoreInterleaved2(row, column, kBytes, &game.apples[i].row);
  }
  return apples_are_apart(game);
}

using TurnTag = hn::CappedTag<std::uint32_t, 16>;
constexpr TurnTag kTurns;

/// Reads a vector of lines as if each had a second of `digits` digits, at most four. Returns a bit
/// for each line that is so.
HWY_INLINE std::uint64_t scan_like_turns(const char* text, std::size_t digits, Turn* turns) {
  const auto lanes_of = [](std::uint32_t value) { return hn::Set(kTurns, value); };
  // Four bytes that end with the second, and four that start with the space.
  std::array<std::uint32_t, 2 * hn::MaxLanes(kTurns)> halves;
  for (std::size_t line = 0; line < hn::Lanes(kTurns); ++line)
    std::memcpy(&halves[2 * line], text + digits - 4 + line * (digits + 3), 8);
  hn::Vec<TurnTag> front;
  hn::Vec<TurnTag> back;
  hn::LoadInterleaved2(kTurns, halves.data(), front, back);

  const auto figures =
      hn::And(hn::Xor(front, lanes_of(0x30303030)), lanes_of(~0U << (32 - 8 * digits)));
  const auto above_nine =
      hn::And(hn::Or(figures, hn::Add(figures, lanes_of(0x06060606))), lanes_of(0xF0F0F0F0));
  constexpr std::uint32_t kLeft = ('L' ^ 'D') << 8;
  const auto rest =
      hn::And(hn::Xor(back, lanes_of(' ' | 'D' << 8 | '\n' << 16)), lanes_of(0xFFFFFF ^ kLeft));

  const auto pairs =
      hn::And(hn::ShiftRight<8>(hn::Mul(figures, lanes_of(10 << 8 | 1))), lanes_of(0x00FF00FF));
  const auto second = hn::ShiftRight<16>(hn::Mul(pairs, lanes_of(100 << 16 | 1)));
  const auto side = hn::ShiftLeft<16 - std::countr_zero(kLeft)>(hn::AndNot(back, lanes_of(kLeft)));
  hn::StoreU(hn::Or(second, side), kTurns, reinterpret_cast<std::uint32_t*>(turns));
  return bits_of(kTurns, hn::Eq(hn::Or(above_nine, rest), lanes_of(0)));
}

bool seconds_rise(const Case& game) {
  const hn::RebindToSigned<TurnTag> tag;
  const auto seconds_from = [&](int first) {
    const auto* const turns = reinterpret_cast<const std::int32_t*>(&game.turns[first]);
    return hn::ShiftLeft<16>(hn::LoadU(tag, turns));
  };
  for (int i = 1; i < game.turn_count; i += static_cast<int>(hn::Lanes(tag))) {
    const auto rises = bits_of(tag, hn::Gt(seconds_from(i), seconds_from(i - 1)));
    if (rises != (1U << hn::Lanes(tag)) - 1) return i + std::countr_one(rises) >= game.turn_count;
  }
  return true;
}

/// Returns the end of the turns' lines, or null.
const char* scan_turns(const char* text, Case& game) {
  const int count = game.turn_count;
  const int lanes = static_cast<int>(hn::Lanes(kTurns));
  int done = 0;
  for (int digits = 1; digits <= 4 && done < count; ++digits) {
    if (text[0] == '0') return nullptr;  // A later line with a leading zero would not rise.
    if (text[digits] != ' ') continue;
    std::uint64_t good = 0;
    for (;; done += lanes, text += lanes * (digits + 3)) {
      good = scan_like_turns(text, digits, &game.turns[done]);
      if (good != (1U << lanes) - 1 || done + lanes >= count) break;
    }
    const int taken = std::min(std::countr_one(good), count - done);
    done += taken;
    text += taken * (digits + 3);
  }
  if (done < count) {
    static_assert(kTurnSecond.max == 10'000);
    const std::string_view line(text, kLongestLine);
    if (line != "10000 L\n" && line != "10000 D\n") return nullptr;
    game.turns[done++] = {kTurnSecond.max, line[6] == 'L' ? Side::left : Side::right};
    text += line.size();
  }
  return done == count && seconds_rise(game) ? text : nullptr;
}

Extent scan_case(const char* text, Case& game) {
  ExactCursor header(text);
  game.size = header.number<3>(kBoardSize.min, kBoardSize.max, '\n');
  game.apple_count = header.number<3>(kAppleCount.min, kAppleCount.max, '\n');
  if (header.failed()) return {};

  Lines lines;
  const char* end = header.position();
  if (game.apple_count > 0) end = split_lines(end, game.apple_count, lines);
  if (end == nullptr || !scan_apples(lines, game)) return {};

  ExactCursor middle(end);
  game.turn_count = middle.number<3>(kTurnCount.min, kTurnCount.max, '\n');
  if (middle.failed()) return {};
  end = scan_turns(middle.position(), game);
  if (end == nullptr) return {};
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
