// The engine jumps from one meeting of two stacks to the next. Read README.md in this folder first:
// it says why that is right, explains the terms, and works through a game.

#include <utility>

#include "core/set_bits.hpp"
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
#include "native/new_game/fast/window-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridjudge::new_game::HWY_NAMESPACE {

/// The footprints of all stacks. A number that names no stack has an empty one.
class Footprints {
 public:
  Footprint of(std::size_t stack) const { return {rows_[stack], columns_[stack]}; }
  void set(std::size_t stack, Footprint footprint) {
    rows_[stack] = footprint.rows;
    columns_[stack] = footprint.columns;
  }

  /// A bit for each stack that shares both a row and a column with `footprint`.
  unsigned near(Footprint footprint) const {
    unsigned apart = 0;
    for (std::size_t i = 0; i < kSlots; i += hn::Lanes(kStacks)) {
      const auto rows = hn::And(hn::LoadU(kStacks, &rows_[i]), hn::Set(kStacks, footprint.rows));
      const auto columns =
          hn::And(hn::LoadU(kStacks, &columns_[i]), hn::Set(kStacks, footprint.columns));
      apart |= bits_of(kStacks, hn::Eq(hn::Min(rows, columns), hn::Zero(kStacks))) << i;
    }
    return apart ^ 0xFFFF;
  }

 private:
  static constexpr hn::CappedTag<std::uint16_t, kSlots> kStacks{};

  std::array<std::uint16_t, kSlots> rows_{};
  std::array<std::uint16_t, kSlots> columns_{};
};

/// A stack is known by the greatest of its pieces' numbers.
class Timetable {
 public:
  explicit Timetable(const Case& game) {
    lay_out(game, board_);
    for (std::size_t piece = 0, count = game.piece_count; piece < count; ++piece) {
      const Shuttle& shuttle = shuttles_[piece] = shuttle_of(board_, game.pieces[piece]);
      tracks_[piece] = kLoneTracks[piece];
      tracks_[piece].period = shuttle.course->period;
      footprints_.set(piece, shuttle.footprint);
      window_.chart_start(piece, shuttle);
    }
    tabulate_moves(game.size, board_);
    // One loop over all the pairs mispredicts less than a loop for each piece.
    HWY_UNROLL(16)
    for (unsigned high = 1; high < kPieceCount.max; ++high) {
      const std::uint64_t lows = footprints_.near(footprints_.of(high)) & ((1U << high) - 1);
      may_meet_ |= lows << pair_index(high, 0);
    }
    for (const std::size_t pair : SetBits(may_meet_))
      agenda_.put(pair, window_.meeting_of(kPairs[pair]));
  }

  int last_turn() {
    do {
      while (!agenda_.is_empty()) {
        const auto [high, low] = agenda_.first_pair();
        const unsigned moment = agenda_.first_moment();
        if (tracks_[high].height + tracks_[low].height >= kWinningHeight) {
          const int turn = static_cast<int>(window_.turn_of(moment));
          return turn <= kLastTurn ? turn : kNever;
        }
        join(high, low, moment);
        withdraw(high, low);
        window_.pass(moment);
        enter(high);
      }
    } while (open_next_window());
    return kNever;
  }

 private:
  End end_after(std::size_t stack, unsigned moment, bool is_top) const {
    const Track& track = tracks_[stack];
    const unsigned turn = window_.turn_of(moment);
    if (track.height > 1) return walks_[stack].end_after(track, turn, moment % kSlots, is_top);
    // A lone piece faces the way it last moved, once it has had a slot.
    const std::uint8_t* const cell = window_.cell_after(track, moment);
    const unsigned first = shuttles_[stack].first_heading;
    const unsigned last = (first & 2) + (first >> 1 ^ (cell[0] < cell[-1] ? 1 : 0));
    const unsigned has_had_a_slot = turn * kSlots + moment % kSlots >= kSlots + stack ? 1 : 0;
    return {stack, first ^ ((first ^ last) & has_had_a_slot)};
  }

  /// The stack whose slot it is has just moved, so it goes on top of the other.
  void join(std::size_t high, std::size_t low, unsigned moment) {
    Track& track = tracks_[high];
    const unsigned slot = moment % kSlots;
    const std::size_t has_high_moved = (1U << track.ends[0] | 1U << track.ends[1]) >> slot & 1;
    const std::size_t mover = low + (high - low) * has_high_moved;
    const End top = end_after(mover, moment, true);
    const End bottom = end_after(high + low - mover, moment, false);
    track.height += tracks_[low].height;
    walks_[high].start(bottom, top, *window_.cell_after(track, moment), window_.turn_of(moment),
                       slot, track);
  }

  /// Forgets all that was worked out for two stacks that are no longer alone.
  void withdraw(std::size_t a, std::size_t b) {
    agenda_.withdraw(a, b);
    for (const std::size_t stack : {a, b}) {
      may_meet_ &= ~kPairsOf[stack];
      footprints_.set(stack, {});
      unclosed_ &= ~(1U << stack);
      charted_ &= ~(1U << stack);
    }
  }

  /// Walks a stack to the end of the window, and returns the stacks that it may meet.
  unsigned walk_on(std::size_t stack) {
    walks_[stack].reach(window_.end_turn(), board_, tracks_[stack]);
    unclosed_ |= (tracks_[stack].period == 0 ? 1U : 0U) << stack;
    const unsigned near = footprints_.near(walks_[stack].footprint()) & ~(1U << stack);
    footprints_.set(stack, walks_[stack].footprint());
    return near;
  }

  /// Puts the meetings of a new stack on the agenda.
  void enter(std::size_t stack) {
    for (const std::size_t other : SetBits(walk_on(stack))) {
      may_meet_ |= 1ULL << kPairIndices[stack][other];
      compare(stack, other);
    }
  }

  void compare(std::size_t a, std::size_t b) {
    chart(a);
    chart(b);
    agenda_.put(kPairIndices[a][b], window_.meeting_of(tracks_[a], tracks_[b]));
  }

  /// A stack is charted in the window only when it is first compared there.
  void chart(std::size_t stack) {
    if ((charted_ >> stack & 1) != 0) return;
    charted_ |= 1U << stack;
    const Track& track = tracks_[stack];
    if (track.height > 1)
      return window_.chart_walk(track, walks_[stack].poses_until(window_.end_turn(), track));
    const int phase = static_cast<int>((window_.first_turn() - 1) % track.period);
    window_.chart_shuttle(stack, shuttles_[stack], phase);
  }

  /// False if no two stacks can meet any more.
  bool open_next_window() {
    window_.advance();
    if (window_.first_turn() > kLastTurn) return false;
    charted_ = 0;
    for (const std::size_t stack : SetBits(std::exchange(unclosed_, 0))) {
      for (const std::size_t other : SetBits(walk_on(stack)))
        may_meet_ |= 1ULL << kPairIndices[stack][other];
    }
    for (const std::size_t pair : SetBits(may_meet_)) {
      const auto [high, low] = kPairs[pair];
      if (horizon(tracks_[high], tracks_[low]) > window_.first_turn()) {
        compare(high, low);
      } else {
        may_meet_ ^= 1ULL << pair;
      }
    }
    return may_meet_ != 0 || unclosed_ != 0;
  }

  /// A Walk reads poses that it has not written, though they never count. Sharing the walks among a
  /// thread's games gives those a value, and spares each game the clearing.
  static inline thread_local std::array<Walk, kPieceCount.max> walks_;

  std::uint64_t may_meet_ = 0;  ///< A bit for each pair in kPairs.
  unsigned unclosed_ = 0;       ///< A bit for each stack whose walk has not closed.
  unsigned charted_ = ~0U;      ///< A bit for each stack whose strips hold this window.
  Footprints footprints_;
  Agenda agenda_;
  std::array<Track, kPieceCount.max> tracks_;
  std::array<Shuttle, kPieceCount.max> shuttles_;
  Window window_;
  Board board_;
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
