// The game that src/native/new_game/fast/README.md works through. Change the two together.

#include "native/new_game/fast/engine.hpp"

#include <gmock/gmock.h>

#include "native/new_game/fast/lone_track.hpp"
#include "native/new_game/fast/meeting.hpp"
#include "native/new_game/fast/stack_track.hpp"
#include "native/new_game/rules/reference.hpp"
#include "native/new_game/rules/text.hpp"
#include "native/simd_targets.hpp"

// The default target alone, which is enough to fill in a Board and a Window.
#include "native/new_game/fast/board-inl.hpp"
#include "native/new_game/fast/window-inl.hpp"

namespace gridjudge::new_game {
namespace {

using ::testing::ElementsAre;

class WorkedGame : public ::testing::Test {
 protected:
  WorkedGame() {
    HWY_NAMESPACE::lay_out(game, board);
    HWY_NAMESPACE::tabulate_moves(game.size, board);
    for (int piece = 0; piece < game.piece_count; ++piece) {
      const tracks::Shuttle shuttle = tracks::shuttle_of(board, game.pieces[piece]);
      lone_tracks[piece].period = shuttle.course->period;
      window.chart_start(piece, shuttle);
    }
  }

  const Case game = parse(
      "4 4\n"
      "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 1 2 0\n"
      "2 2 4\n4 1 1\n1 3 3\n1 2 1\n");
  tracks::Board board{};
  std::array<tracks::Track, kPieceCount.max> lone_tracks = tracks::kLoneTracks;
  HWY_NAMESPACE::Window window{};
};

TEST_F(WorkedGame, HasThreeMeetingsAndEndsOnTurnSix) {
  std::vector<std::pair<int, int>> meetings;  // The moment and the cell.
  const int answer = Reference(game).play(kLastTurn, [&](const auto& step, const auto& state) {
    if (step.moved == 0 || std::ssize(state.stack_at(step.to)) == step.moved) return;
    meetings.emplace_back((step.turn - 1) * tracks::kSlots + step.piece,
                          (step.to.row + 1) * tracks::kStride + step.to.column);
  });
  EXPECT_THAT(meetings, ElementsAre(std::pair(16, 0x41), std::pair(50, 0x12), std::pair(83, 0x11)));
  EXPECT_EQ(answer, 6);
  testing::on_every_simd_target([&] { EXPECT_EQ(solve_with_engine(game), 6); });
}

TEST_F(WorkedGame, LonePiecesShuttle) {
  const auto expect_track = [&](int piece, unsigned period, const std::vector<unsigned>& cells) {
    SCOPED_TRACE(piece);
    EXPECT_EQ(lone_tracks[piece].period, period);
    for (unsigned turn = 0; turn < cells.size(); ++turn)
      EXPECT_EQ(*window.cell_after(lone_tracks[piece], turn * tracks::kSlots + piece), cells[turn]);
  };
  expect_track(0, 6, {0x31, 0x41, 0x31, 0x21, 0x11, 0x21});
  expect_track(1, 2, {0x41, 0x40, 0x41, 0x40, 0x41, 0x40});
  expect_track(2, 4, {0x22, 0x32, 0x22, 0x12, 0x22, 0x32});
  expect_track(3, 6, {0x12, 0x13, 0x12, 0x11, 0x10, 0x11});
  EXPECT_EQ(tracks::horizon(lone_tracks[0], lone_tracks[1]), 8U);
  EXPECT_EQ(window.meeting_of({1, 0}), 16U);
  EXPECT_EQ(window.meeting_of({3, 2}), 50U);
  EXPECT_EQ(window.meeting_of({3, 0}), 64U);
}

TEST_F(WorkedGame, TheFirstStackSwapsEndsOnRedAndCloses) {
  tracks::Track track{};
  tracks::Walk walk{};
  walk.start({.piece = 1, .heading = 0}, {.piece = 0, .heading = 3}, 0x41, 2, 0, track);
  walk.reach(window.end_turn(), board, track);
  EXPECT_EQ(track.lead, 3U);
  EXPECT_EQ(track.period, 7U);

  const std::uint16_t* const poses = walk.poses_until(window.end_turn(), track);
  for (const int cycles : {0, 1, 3}) {
    std::vector<unsigned> seen;
    for (const int half : {4, 5, 7, 8, 10, 12, 14, 16, 18})
      seen.push_back(poses[half + 14 * cycles]);
    EXPECT_THAT(seen,
                ElementsAre(0x1C41, 0x1D40, 0x341, 0x231, 0x221, 0x211, 0x321, 0x331, 0x1C41));
  }
  window.chart_walk(track, poses);
  window.pass(16);
  EXPECT_EQ(window.meeting_of(track, lone_tracks[3]), 83U);
}

}  // namespace
}  // namespace gridjudge::new_game
