// Included once for each Highway target, hence the toggle in place of #pragma once.
#if defined(GRIDJUDGE_NEW_GAME_WINDOW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDJUDGE_NEW_GAME_WINDOW_INL
#undef GRIDJUDGE_NEW_GAME_WINDOW_INL
#else
#define GRIDJUDGE_NEW_GAME_WINDOW_INL
#endif

#include <algorithm>
#include <bit>

#include <hwy/highway.h>

#include "native/kit/byte_bits-inl.hpp"
#include "native/new_game/fast/lone_track.hpp"
#include "native/new_game/fast/meeting.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridjudge::new_game::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using gridjudge::HWY_NAMESPACE::bits_of;
using namespace tracks;

/// Where every stack is during kWindow turns. Each end piece has a strip, which holds its
/// stack's cell after that piece's slot, turn by turn.
class Window {
 public:
  unsigned first_turn() const { return first_turn_; }
  unsigned end_turn() const { return first_turn_ + kWindow; }
  unsigned turn_of(unsigned moment) const { return first_turn_ + moment / kSlots; }

  void advance() {
    first_turn_ += kWindow;
    to_come_.fill(~0U);
  }

  /// Leaves this moment, and those before it, out of later searches.
  void pass(unsigned moment) {
    const hn::CappedTag<std::int32_t, kSlots> slots;
    const auto from_this_turn = hn::Set(slots, static_cast<int>(~0U << moment / kSlots));
    for (std::size_t slot = 0; slot < kSlots; slot += hn::Lanes(slots)) {
      const auto is_later = hn::Gt(hn::Iota(slots, slot), hn::Set(slots, moment % kSlots));
      hn::StoreU(hn::IfThenElse(is_later, from_this_turn, hn::ShiftLeft<1>(from_this_turn)), slots,
                 reinterpret_cast<std::int32_t*>(&to_come_[slot]));
    }
  }

  /// The stack's cell after `moment`. The byte before it is the cell a turn earlier.
  const std::uint8_t* cell_after(const Track& track, unsigned moment) const {
    return &cells_[track.strips[moment % kSlots] + moment / kSlots];
  }

  /// `phase` is how far the window's first turn is into the shuttle's period.
  void chart_shuttle(std::size_t piece, const Shuttle& shuttle, int phase) {
    const std::uint8_t* const distances = shuttle.distances() + phase;
    const auto offset = hn::Set(kTurns, shuttle.offset());
    // The two turns before the window tell which way the piece faces as it opens.
    for (const int first : {-2, 0}) {
      for (int turn = first; turn < first + kWindow; turn += static_cast<int>(hn::Lanes(kTurns)))
        hn::StoreU(hn::Add(hn::LoadU(kTurns, distances + turn), offset), kTurns,
                   strip(piece) + turn);
    }
  }

  /// A piece may start on blue, which is outside its shuttle.
  void chart_start(std::size_t piece, const Shuttle& shuttle) {
    chart_shuttle(piece, shuttle, 0);
    strip(piece)[-1] = shuttle.first_cell;
  }

  /// `poses` are those of a taller stack, by half turn. Those before it came together mean nothing,
  /// so pass() must have left their moments out.
  void chart_walk(const Track& track, const std::uint16_t* poses) {
    std::uint8_t* const first = strip(track.ends[0]);
    std::uint8_t* const second = strip(track.ends[1]);
    poses += 2 * first_turn_;
    for (std::size_t turn = 0; turn < kWindow; turn += hn::Lanes(kTurns)) {
      hn::Vec<TurnTag> first_cells;
      hn::Vec<TurnTag> second_cells;
      hn::Vec<TurnTag> headings;
      hn::LoadInterleaved4(kTurns, reinterpret_cast<const std::uint8_t*>(poses + 2 * turn),
                           first_cells, headings, second_cells, headings);
      hn::StoreU(first_cells, kTurns, first + turn);
      hn::StoreU(second_cells, kTurns, second + turn);
    }
    second[-1] = poses[-1] & 0xFF;
  }

  /// The first moment still to come at which two stacks share a cell, or one past the window. Only
  /// an end piece moves a stack, so only the ends' slots are looked at. It is for use after a
  /// call of pass() or advance().
  unsigned meeting_of(const Track& a, const Track& b) const {
    unsigned first = ~0U;
    for (const std::size_t slot : {a.ends[0], a.ends[1], b.ends[0], b.ends[1]}) {
      const std::uint32_t turns = same_cells(a.strips[slot], b.strips[slot]) & to_come_[slot];
      first = std::min(first, first_moment(turns, slot));
    }
    return first;
  }

  /// The same for two lone pieces when the game starts, with less than half the work.
  unsigned meeting_of(Pair pieces) const {
    const std::size_t early = strip_at(pieces.low);
    const std::size_t late = strip_at(pieces.high);
    return std::min(first_moment(same_cells(early, late - 1), pieces.low),
                    first_moment(same_cells(early, late), pieces.high));
  }

 private:
  using TurnTag = hn::CappedTag<std::uint8_t, kWindow>;
  static constexpr TurnTag kTurns{};

  std::uint8_t* strip(std::size_t piece) { return &cells_[strip_at(piece)]; }

  /// A bit for each turn in which the cells that start at `a` and at `b` are the same.
  std::uint32_t same_cells(std::size_t a, std::size_t b) const {
    std::uint32_t turns = 0;
    for (std::size_t turn = 0; turn < kWindow; turn += hn::Lanes(kTurns)) {
      const auto same =
          hn::Eq(hn::LoadU(kTurns, &cells_[a + turn]), hn::LoadU(kTurns, &cells_[b + turn]));
      turns |= bits_of(kTurns, same) << turn;
    }
    return turns;
  }

  static unsigned first_moment(std::uint32_t turns, unsigned slot) {
    return std::countr_zero(turns) * kSlots + slot;
  }

  alignas(kWindow) std::array<std::uint8_t, strip_at(kPieceCount.max) - kWindow> cells_;
  /// By slot: a bit for each turn in which it has not been passed.
  std::array<std::uint32_t, kSlots> to_come_;
  unsigned first_turn_ = 1;
};

}  // namespace gridjudge::new_game::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
