// The seconds of the turns rise, so lines of one length stand together, and need no search for
// their ends.

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>

#include "native/snake/rules/taken_cells.hpp"
#include "native/snake/rules/text.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "native/snake/fast/scanner_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "native/kit/small_numbers-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridjudge::snake::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
namespace small_numbers = gridjudge::HWY_NAMESPACE::small_numbers;
using gridjudge::HWY_NAMESPACE::bits_of;

bool apples_are_apart(const Case& game) {
  TakenCells taken;
  HWY_UNROLL(4)
  for (const Cell apple : std::span(game.apples).first(game.apple_count)) {
    if (!taken.take(apple)) return false;
  }
  return true;
}

/// Returns the end of the apples' lines, or null.
const char* scan_apples(const char* text, Case& game) {
  if (game.apple_count == 0) return text;
  const char* const end = small_numbers::scan_lines<2>(
      text, game.apple_count, game.size, std::as_writable_bytes(std::span(game.apples)));
  return end != nullptr && apples_are_apart(game) ? end : nullptr;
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
      prefetch_beyond(text);
      good = scan_like_turns(text, digits, &game.turns[done]);
      if (good != (1U << lanes) - 1 || done + lanes >= count) break;
    }
    const int taken = std::min(std::countr_one(good), count - done);
    done += taken;
    text += taken * (digits + 3);
  }
  if (done < count) {
    static_assert(kTurnSecond.max == 10'000);
    const std::string_view line(text, sizeof "10000 L");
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

  const char* end = scan_apples(header.position(), game);
  if (end == nullptr) return {};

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
