#include <array>
#include <cstring>

#include "native/new_game/rules/text.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "native/new_game/fast/scanner_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "native/kit/small_numbers-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridjudge::new_game::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
namespace small_numbers = gridjudge::HWY_NAMESPACE::small_numbers;

/// A colour and the separator after it are one 16-bit lane, so a row of text is one vector.
/// Subtracting the text of an all-white row leaves the colours, or something above 2.
bool scan_colours(const char* text, Case& game) {
  constexpr std::size_t kWidth = std::tuple_size_v<Case::Row>;
  const hn::CappedTag<std::uint16_t, kWidth> pairs;
  const hn::Rebind<std::int16_t, decltype(pairs)> signed_pairs;
  const hn::Rebind<std::uint8_t, decltype(pairs)> bytes;
  const int size = game.size;
  auto largest = hn::Zero(pairs);
  for (int first = 0; first < size; first += static_cast<int>(hn::Lanes(pairs))) {
    const auto is_last = hn::Eq(hn::Iota(pairs, first), hn::Set(pairs, size - 1));
    const auto all_white =
        hn::IfThenElse(is_last, hn::Set(pairs, '0' | '\n' << 8), hn::Set(pairs, '0' | ' ' << 8));
    const auto on_board = hn::FirstN(pairs, size - first);
    for (int row = 0; row < size; ++row) {
      const auto* lanes = reinterpret_cast<const std::uint16_t*>(text) + row * size + first;
      prefetch_beyond(reinterpret_cast<const char*>(lanes));
      const auto colours =
          hn::IfThenElseZero(on_board, hn::Sub(hn::LoadU(pairs, lanes), all_white));
      largest = hn::Max(largest, colours);
      hn::StoreU(hn::DemoteTo(bytes, hn::BitCast(signed_pairs, colours)), bytes,
                 reinterpret_cast<std::uint8_t*>(&game.colours[row][first]));
    }
  }
  const auto blue = hn::Set(pairs, static_cast<int>(Colour::blue));
  return hn::AllTrue(pairs, hn::Eq(hn::Max(largest, blue), blue));
}

Extent scan_case(const char* text, Case& game) {
  ExactCursor header(text);
  const int size = game.size = header.number<2>(kBoardSize.min, kBoardSize.max, ' ');
  const int piece_count = game.piece_count =
      header.number<2>(kPieceCount.min, kPieceCount.max, '\n');
  if (header.failed() || !scan_colours(header.position(), game)) return {};

  std::array<std::uint8_t, small_numbers::kWidest> places;
  const char* const end =
      small_numbers::scan_lines<3>(header.position() + 2 * size * size, piece_count, size,
                                   std::as_writable_bytes(std::span(places)));
  if (end == nullptr) return {};
  std::array<std::uint16_t, kBoardSize.max> taken{};
  for (int index = 0; index < piece_count; ++index) {
    const std::uint8_t row = places[3 * index];
    const std::uint8_t column = places[3 * index + 1];
    const Direction direction = Direction(places[3 * index + 2] + 1);
    if (direction > Direction::down || (taken[row] >> column & 1) != 0) return {};
    taken[row] |= 1 << column;
    game.pieces[index] = {row, column, direction};
  }
  return {static_cast<std::uint32_t>(end - text),
          static_cast<std::uint32_t>(1 + size + piece_count)};
}

}  // namespace gridjudge::new_game::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridjudge::new_game {

HWY_EXPORT(scan_case);
Extent scan_case(const char* text, Case& game) {
  return HWY_DYNAMIC_DISPATCH(scan_case)(text, game);
}

}  // namespace gridjudge::new_game
#endif
