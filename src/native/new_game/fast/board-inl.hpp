// Included once for each Highway target, hence the toggle in place of #pragma once.
#if defined(GRIDJUDGE_NEW_GAME_BOARD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDJUDGE_NEW_GAME_BOARD_INL
#undef GRIDJUDGE_NEW_GAME_BOARD_INL
#else
#define GRIDJUDGE_NEW_GAME_BOARD_INL
#endif

#include <hwy/highway.h>

#include "native/kit/byte_bits-inl.hpp"
#include "native/new_game/fast/track.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridjudge::new_game::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using gridjudge::HWY_NAMESPACE::bits_of;
using namespace tracks;

using LineTag = hn::CappedTag<std::uint16_t, kStride>;
constexpr LineTag kLines;

/// Fills in the arrivals and the blocked places, a row to a vector.
HWY_INLINE void lay_out(const Case& game, Board& board) {
  const hn::Rebind<std::uint8_t, LineTag> bytes;
  const auto blue = hn::Set(bytes, static_cast<int>(Colour::blue));
  const int size = game.size;
  board.blocked[0].fill(0x8001);
  for (int first = 0; first < kStride; first += static_cast<int>(hn::Lanes(kLines))) {
    const auto on_board = hn::FirstN(bytes, std::max(size - first, 0));
    auto columns = hn::Set(kLines, 0xFFFF);
    auto cells = hn::Add(hn::Iota(kLines, 0), hn::Set(kLines, size * kStride + first));
    for (int row = size - 1; row >= 0; --row) {
      const auto* given = reinterpret_cast<const std::uint8_t*>(&game.colours[row][first]);
      const auto narrow = hn::IfThenElse(on_board, hn::LoadU(bytes, given), blue);
      board.blocked[0][row] |= bits_of(bytes, hn::Eq(narrow, blue)) << (first + 1);
      const auto colours = hn::PromoteTo(kLines, narrow);
      const auto barred =
          hn::VecFromMask(kLines, hn::Eq(colours, hn::Set(kLines, static_cast<int>(Colour::blue))));
      const auto on_red =
          hn::IfThenZeroElse(hn::Eq(colours, hn::Zero(kLines)), hn::Set(kLines, kOnRed));
      hn::StoreU(hn::Or3(cells, on_red, barred), kLines,
                 &board.arrivals[(row + 1) * kStride + first]);
      columns = hn::Sub(hn::Add(columns, columns), barred);  // Shifts in a bit for this row.
      cells = hn::Sub(cells, hn::Set(kLines, kStride));
    }
    columns = hn::Or(hn::Add(columns, columns), hn::Set(kLines, 1));
    hn::StoreU(columns, kLines, &board.blocked[1][first]);
    for (const int outside : {0, size + 1})
      hn::StoreU(hn::Set(kLines, kBarred), kLines, &board.arrivals[outside * kStride + first]);
  }
}

/// Fills in the moves. A piece goes ahead, or else back, or else stays. Each choice has a higher
/// number than the one before, and kBarred is above them all, so the least is the move.
HWY_INLINE void tabulate_moves(int size, Board& board) {
  const auto bounced = hn::Set(kLines, 0x4000 | 1 << 8);
  // The rules turn a stuck piece round, but it is stuck either way, so that is left out.
  auto stuck = hn::Add(hn::Iota(kLines, 0), hn::Set(kLines, 0x8000 | kStride));
  const std::size_t lanes = hn::Lanes(kLines);
  for (std::size_t cell = kStride; cell < (size + 1U) * kStride; cell += lanes) {
    HWY_UNROLL(4)
    for (std::size_t heading = 0; heading < 4; ++heading) {
      const int step = std::array{1, -1, -kStride, kStride}[heading];
      const auto ahead = hn::LoadU(kLines, &board.arrivals[cell + step]);
      const auto back = hn::Or(hn::LoadU(kLines, &board.arrivals[cell - step]), bounced);
      hn::StoreU(hn::Xor(hn::Min(hn::Min(ahead, back), stuck), hn::Set(kLines, heading << 8)),
                 kLines, &board.moves[(heading << 8) + cell]);
    }
    stuck = hn::Add(stuck, hn::Set(kLines, lanes));
  }
}

}  // namespace gridjudge::new_game::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
