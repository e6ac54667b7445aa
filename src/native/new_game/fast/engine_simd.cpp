// The engine jumps from one meeting of two stacks to the next. Read README.md in this folder first:
// it says why that is right, explains the terms, and works through a game.

#include <bit>

#include "native/new_game/fast/engine.hpp"
#include "native/new_game/fast/lone_track.hpp"
#include "native/new_game/fast/meeting.hpp"
#include "native/new_game/fast/stack_track.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "native/new_game/fast/engine_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "native/kit/byte_bits-inl.hpp"
#include "native/new_game/fast/board-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridjudge::new_game::HWY_NAMESPACE {

/// Bit i says that a[i] + offset == b[i].
HWY_INLINE std::uint32_t same_cells(const std::uint8_t* a, std::uint8_t offset,
                                    const std::uint8_t* b) {
  const hn::CappedTag<std::uint8_t, kWindow> bytes;
  std::uint32_t bits = 0;
  for (std::size_t i = 0; i < kWindow; i += hn::Lanes(bytes)) {
    const auto moved = hn::Add(hn::LoadU(bytes, a + i), hn::Set(bytes, offset));
    bits |= bits_of(bytes, hn::Eq(moved, hn::LoadU(bytes, b + i))) << i;
  }
  return bits;
}

/// The first meeting in the window of turns that starts at moment `from`, where the tracks' indices
/// are `i` and `j`. If there is none, it is a moment past the window. Only an end piece moves a
/// stack, so only the ends' slots are looked at. kEnds is 1 if both are lone pieces, or else 2.
template <int kEnds>
HWY_INLINE unsigned meeting_in_window(const Track& a, unsigned i, const Track& b, unsigned j,
                                      unsigned from) {
  const std::uint8_t offset = a.offset - b.offset;
  const auto first_at = [&](unsigned slot, unsigned a_done, unsigned b_done) {
    const std::uint32_t passed = (slot - from % kSlots) >> 31;  // 1 if it is the less.
    const std::uint32_t hits = same_cells(a.cells[a_done] + i, offset, b.cells[b_done] + j);
    return std::countr_zero((hits & ~passed) | std::uint64_t{1} << kWindow) * kSlots + slot;
  };
  unsigned first = kNoMoment;
  for (int k = 2 - kEnds; k < 2; ++k) {
    const unsigned a_slot = a.ends[k].piece;
    const unsigned b_slot = b.ends[k].piece;
    first = std::min(first, first_at(a_slot, k + 1, b.ends_done(a_slot)));
    first = std::min(first, first_at(b_slot, a.ends_done(b_slot), k + 1));
  }
  return from / kSlots * kSlots + first;
}

class Timetable {
 public:
  explicit Timetable(const Case& game) {
    lay_out(game, board_);
    for (int piece = 0; piece < game.piece_count; ++piece) {
      track_lone_piece(board_, piece, game.pieces[piece], tracks_[piece]);
      note_footprint(piece);
    }
    tabulate_moves(game.size, board_);
    // A bit for each pair in kPairs: one loop over them mispredicts less than a loop per piece.
    std::uint64_t pairs = 0;
    for (int piece = 1; piece < game.piece_count; ++piece) {
      pairs |= std::uint64_t{neighbours(piece) & ((1U << piece) - 1)} << pair_index(piece, 0);
    }
    for (; pairs != 0; pairs &= pairs - 1) {
      const int pair = std::countr_zero(pairs);
      const auto [a, b] = kPairs[pair];
      agenda_.put(pair, look_ahead<1>(a, 1, b, 1, std::max(tracks_[a].since, tracks_[b].since)));
    }
    present_ = (1U << game.piece_count) - 1;
  }

  int last_turn() {
    for (Meeting next = next_meeting(); next.moment() < kNoMoment; next = next_meeting()) {
      const int stack = next.a();
      const unsigned since = next.moment() + 1;
      Track& track = tracks_[stack];
      const Track& other = tracks_[next.b()];
      if (track.height + other.height >= kWinningHeight) {
        return static_cast<int>(next.moment() / kSlots);
      }
      agenda_.withdraw(next.stacks());
      present_ &= ~next.stacks();
      walks_[stack].start(join(track, other, next.moment()), since, track);
      walks_[stack].reach(board_, since, track);
      for (unsigned near = neighbours(stack) & present_; near != 0; near &= near - 1) {
        const int b = std::countr_zero(near);
        agenda_.put(kPairIndices[stack][b],
                    look_ahead<2>(stack, 1, b, tracks_[b].index_of(since / kSlots),
                                  std::max(since, tracks_[b].since)));
      }
      note_footprint(stack);
      present_ |= 1U << stack;
    }
    return kNever;
  }

 private:
  /// The stack whose slot it is has just moved, so it goes on top of the other.
  static Stack join(const Track& a, const Track& b, unsigned moment) {
    const std::array both{&a, &b};
    const unsigned mover = b.movers >> moment % kSlots & 1;
    Stack stack = both[1 - mover]->stack_after(moment);
    stack.top = both[mover]->stack_after(moment).top;
    stack.height = a.height + b.height;
    return stack;
  }

  void note_footprint(int stack) {
    rows_[stack] = tracks_[stack].rows;
    columns_[stack] = tracks_[stack].columns;
  }

  /// The stacks that share both a row and a column with this one.
  unsigned neighbours(int stack) const {
    unsigned apart = 0;
    for (std::size_t i = 0; i < kStride; i += hn::Lanes(kLines)) {
      const auto rows = hn::And(hn::LoadU(kLines, &rows_[i]), hn::Set(kLines, tracks_[stack].rows));
      const auto columns =
          hn::And(hn::LoadU(kLines, &columns_[i]), hn::Set(kLines, tracks_[stack].columns));
      apart |= bits_of(kLines, hn::Eq(hn::Min(rows, columns), hn::Zero(kLines))) << i;
    }
    return ~apart;
  }

  /// The meeting of `a` and `b`: sure if it is in the next window, and otherwise tentative.
  template <int kEnds>
  Meeting look_ahead(int a, unsigned i, int b, unsigned j, unsigned from) const {
    unsigned end = (from / kSlots + kWindow) * kSlots;
    if constexpr (kEnds > 1) end = std::min<unsigned>({end, tracks_[a].until, tracks_[b].until});
    const unsigned found = meeting_in_window<kEnds>(tracks_[a], i, tracks_[b], j, from);
    const unsigned moment = std::min(found, end);
    const unsigned never = moment >= horizon<kEnds>(tracks_[a], tracks_[b]) ? 1 : 0;
    return {std::max(moment, never * kNoMoment), found < end, 1U << a | 1U << b};
  }

  Meeting look_further(Meeting tentative) {
    const unsigned from = tentative.moment();
    const int a = tentative.a();
    const int b = tentative.b();
    for (const int stack : {a, b}) {
      if (tracks_[stack].until < std::min(from + kWindow * kSlots, kNoMoment)) {
        walks_[stack].reach(board_, from, tracks_[stack]);
      }
    }
    return look_ahead<2>(a, tracks_[a].index_of(from / kSlots), b,
                         tracks_[b].index_of(from / kSlots), from);
  }

  Meeting next_meeting() {
    for (;;) {
      const Meeting next = agenda_.earliest();
      if (next.is_sure() || next.moment() >= kNoMoment) return next;
      agenda_.put(kPairIndices[next.a()][next.b()], look_further(next));
    }
  }

  Board board_;
  unsigned present_ = 0;
  std::array<std::uint16_t, kStride> rows_{};
  std::array<std::uint16_t, kStride> columns_{};
  Agenda agenda_;
  std::array<Track, kPieceCount.max> tracks_;
  std::array<StackWalk, kPieceCount.max> walks_;
};

HWY_FLATTEN int solve_game(const Case& game) { return Timetable(game).last_turn(); }

}  // namespace gridjudge::new_game::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridjudge::new_game {

HWY_EXPORT(solve_game);
int solve_with_engine(const Case& game) { return HWY_DYNAMIC_DISPATCH(solve_game)(game); }

}  // namespace gridjudge::new_game
#endif
