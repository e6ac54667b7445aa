// The engine does not play turns. It jumps from one meeting of two stacks to the next.
//
// Stacks never split, and never block each other. So until it meets another, a stack follows a
// track of its own, which repeats because the stack has finitely many states. Two tracks first
// meet within one joint period after both repeat, or never, and SIMD compares them 32 turns at a
// time. The earliest meeting of all really happens, since nothing has disturbed either track. It
// ends the game, or replaces two tracks by one; so a game has at most seven meetings.

#include "problems/new_game/engine.hpp"

#include <bit>

#include "problems/new_game/track.hpp"

namespace gridjudge::new_game {
namespace tracks {
namespace {

/// Orders by moment. Stacks are named by the number of one of their pieces.
class Meeting {
 public:
  Meeting() = default;
  Meeting(int moment, int a, int b) : bits_(moment << 16 | 1 << a | 1 << b) {}

  int moment() const { return static_cast<int>(bits_ >> 16); }
  unsigned stacks() const { return bits_ & 0xFFFF; }
  bool operator<(Meeting other) const { return bits_ < other.bits_; }

 private:
  unsigned bits_;
};

class Timetable {
 public:
  explicit Timetable(const Case& game) {
    lay_out(game, board_);
    for (int piece = 0; piece < game.piece_count; ++piece) {
      track_lone_piece(board_, piece, game.pieces[piece], tracks_[piece]);
      enter(piece);
    }
  }

  int last_turn() {
    while (meeting_count_ > 0) {
      Meeting next = meetings_[0];
      for (int i = 1; i < meeting_count_; ++i) next = std::min(next, meetings_[i]);
      const int a = std::countr_zero(next.stacks());
      const int b = std::bit_width(next.stacks()) - 1;
      if (tracks_[a].height + tracks_[b].height >= kWinningHeight) return next.moment() / kSlots;
      withdraw(next.stacks());
      track_stack(board_, join(tracks_[a], tracks_[b], next.moment()), next.moment() + 1,
                  storage_[a], tracks_[a]);
      enter(a);
    }
    return kNever;
  }

 private:
  static Stack join(const Track& a, const Track& b, int moment) {
    const int piece = moment % kSlots;
    const bool a_moves = a.ends[0].piece == piece || a.ends[1].piece == piece;
    Stack stack = (a_moves ? b : a).stack_after(moment);
    stack.top = (a_moves ? a : b).stack_after(moment).top;
    stack.height = a.height + b.height;
    return stack;
  }

  /// Adds a stack, and its meetings with those whose rows and columns it shares.
  void enter(int stack) {
    const Track& track = tracks_[stack];
    rows_[stack] = track.rows;
    columns_[stack] = track.columns;
    unsigned near = 0;
    for (int other = 0; other < kPieceCount.max; ++other) {
      const unsigned shares_row = (rows_[other] & track.rows) != 0 ? 1 : 0;
      const unsigned shares_column = (columns_[other] & track.columns) != 0 ? 1 : 0;
      near |= (shares_row & shares_column) << other;
    }
    for (near &= present_; near != 0; near &= near - 1) {
      const int other = std::countr_zero(near);
      const int moment = find_meeting_(track, tracks_[other]);
      meetings_[meeting_count_] = Meeting(moment, stack, other);
      meeting_count_ += moment < kNoMoment ? 1 : 0;
    }
    present_ |= 1U << stack;
  }

  void withdraw(unsigned stacks) {
    present_ &= ~stacks;
    int kept = 0;
    for (int i = 0; i < meeting_count_; ++i) {
      const Meeting meeting = meetings_[kept] = meetings_[i];
      kept += (meeting.stacks() & stacks) == 0 ? 1 : 0;
    }
    meeting_count_ = kept;
  }

  const FindMeeting find_meeting_ = meeting_finder();
  Board board_;
  unsigned present_ = 0;
  std::array<std::uint16_t, kPieceCount.max> rows_{};
  std::array<std::uint16_t, kPieceCount.max> columns_{};
  int meeting_count_ = 0;
  std::array<Meeting, kPieceCount.max * kPieceCount.max / 2> meetings_;
  std::array<Track, kPieceCount.max> tracks_;
  std::array<TrackStorage, kPieceCount.max> storage_;
};

}  // namespace
}  // namespace tracks

int solve_with_engine(const Case& game) { return tracks::Timetable(game).last_turn(); }

}  // namespace gridjudge::new_game
