// The game that src/native/new_game/fast/README.md works through. Change the two together.

#include "native/new_game/fast/engine.hpp"

#include <gmock/gmock.h>

#include "native/new_game/fast/lone_track.hpp"
#include "native/new_game/fast/meeting.hpp"
#include "native/new_game/fast/stack_track.hpp"
#include "native/new_game/rules/reference.hpp"
#include "native/new_game/rules/text.hpp"
#include "native/simd_targets.hpp"

// The default target alone, which is enough to fill in a Board.
#include "native/new_game/fast/board-inl.hpp"

namespace gridjudge::new_game {
namespace {

using ::testing::ElementsAre;

class WorkedGame : public ::testing::Test {
 protected:
  WorkedGame() {
    HWY_NAMESPACE::lay_out(game, board);
    HWY_NAMESPACE::tabulate_moves(game.size, board);
  }

  tracks::Track lone_track(int piece) const {
    tracks::Track track{};
    tracks::track_lone_piece(board, piece, game.pieces[piece], track);
    return track;
  }

  const Case game = parse(
      "4 4\n"
      "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 1 2 0\n"
      "2 2 4\n4 1 1\n1 3 3\n1 2 1\n");
  tracks::Board board{};
};

TEST_F(WorkedGame, HasThreeMeetingsAndEndsOnTurnSix) {
  std::vector<std::pair<int, int>> meetings;  // The moment and the cell.
  const int answer = Reference(game).play(kLastTurn, [&](const auto& step, const auto& state) {
    if (step.moved == 0 || std::ssize(state.stack_at(step.to)) == step.moved) return;
    meetings.emplace_back(step.turn * tracks::kSlots + step.piece,
                          (step.to.row + 1) * tracks::kStride + step.to.column);
  });
  EXPECT_THAT(meetings, ElementsAre(std::pair(32, 0x41), std::pair(66, 0x12), std::pair(99, 0x11)));
  EXPECT_EQ(answer, 6);
  testing::on_every_simd_target([&] { EXPECT_EQ(solve_with_engine(game), 6); });
}

TEST_F(WorkedGame, LonePiecesShuttle) {
  const auto expect_track = [&](int piece, unsigned period, const std::vector<unsigned>& cells) {
    SCOPED_TRACE(piece);
    const tracks::Track track = lone_track(piece);
    EXPECT_EQ(track.lead, 1U);
    EXPECT_EQ(track.period, period);
    for (unsigned turn = 1; turn <= cells.size(); ++turn) {
      EXPECT_EQ(track.stack_after(turn * tracks::kSlots + piece).cell, cells[turn - 1]) << turn;
    }
  };
  expect_track(0, 6, {0x31, 0x41, 0x31, 0x21, 0x11, 0x21});
  expect_track(1, 2, {0x41, 0x40, 0x41, 0x40, 0x41, 0x40});
  expect_track(2, 4, {0x22, 0x32, 0x22, 0x12, 0x22, 0x32});
  expect_track(3, 6, {0x12, 0x13, 0x12, 0x11, 0x10, 0x11});
  EXPECT_EQ(tracks::horizon<1>(lone_track(0), lone_track(1)), 128U);
}

TEST_F(WorkedGame, TheFirstStackSwapsEndsOnRedAndCloses) {
  tracks::Stack joined = lone_track(1).stack_after(32);
  joined.top = lone_track(0).stack_after(32).top;
  joined.height = 2;
  tracks::Track track{};
  tracks::StackWalk walk{};
  walk.start(joined, 33, track);
  walk.reach(board, 33, track);

  std::vector<unsigned> poses;
  for (const int half : {2, 3, 5, 6, 8, 10, 12, 14, 16}) poses.push_back(track.poses[half]);
  EXPECT_THAT(poses, ElementsAre(0x1C41, 0x1D40, 0x341, 0x231, 0x221, 0x211, 0x321, 0x331, 0x1C41));
  EXPECT_EQ(track.lead, 2U);
  EXPECT_EQ(track.period, 7U);
}

}  // namespace
}  // namespace gridjudge::new_game
