#include "native/pinned_faults.hpp"

namespace gridjudge::snake {
namespace {

using testing::KnownCase;

// Two cells long, it loops back over 1 2 and the start, and hits the left wall.
const KnownCase kHook{"4\n1\n1 2\n4\n2 D\n3 D\n4 D\n5 L\n", 7};
// Three apples fill the board, and the head hits the tail on the starting cell.
const KnownCase kFullBoard{"2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n", 4};
// With two apples it just misses the tail, and hits the top wall.
const KnownCase kNearMiss{"2\n2\n1 2\n2 2\n3\n1 D\n2 D\n3 D\n", 5};
// Four cells long, it turns left three times and hits its tail on 2 2, with three turns to go.
const KnownCase kLeftLoop{"3\n3\n1 2\n2 2\n3 3\n7\n1 D\n3 L\n4 L\n5 L\n7 D\n8 D\n9 D\n", 6};
// It curls into its tail on 1 4, where an apple was. The next cell, 1 5, never had one.
const KnownCase kCorner{"5\n3\n1 3\n1 2\n1 4\n4\n4 D\n5 D\n6 D\n7 D\n", 7};
// It eats three apples, not in the order listed, and at once hits its tail on 1 2.
const KnownCase kRightLoop{"5\n3\n1 3\n2 2\n2 3\n6\n2 D\n3 D\n4 D\n5 D\n6 D\n7 D\n", 5};
// It eats five apples on its way round the two lower rows, and hits its tail on 2 2.
const KnownCase kWideLoop{"3\n5\n3 1\n3 2\n2 3\n3 3\n2 2\n7\n1 D\n2 L\n3 D\n4 D\n6 D\n7 D\n8 D\n",
                          8};
// Six cells long, it hits the middle of its body on 2 2, just after the last turn.
const KnownCase kBite{"5\n5\n3 3\n2 2\n2 3\n3 2\n1 2\n5\n1 D\n2 L\n3 D\n4 D\n5 D\n", 6};
// After the last turn it eats the apple on 2 2, so its tail is still on 1 2 when it gets there.
const KnownCase kLateApple{"3\n5\n1 3\n2 3\n3 3\n3 2\n2 2\n3\n2 D\n4 D\n5 D\n", 7};
// Five cells long, it comes back down over the eaten apples of column 2 to the bottom wall.
const KnownCase kCrossing{"3\n4\n2 3\n2 1\n2 2\n3 2\n7\n2 D\n3 D\n4 L\n5 D\n6 D\n8 D\n9 D\n", 12};
// It turns on 1 3, later goes straight over it, and then crosses 1 4 to the top wall.
const KnownCase kTwoLoops{"5\n2\n2 2\n2 5\n7\n2 D\n3 D\n4 D\n5 D\n8 D\n10 D\n11 D\n", 14};
// It runs along the first row and back along the second.
const KnownCase kUTurn{"10\n0\n2\n9 D\n10 D\n", 20};
// It passes 1 11, which has no apple, and so just misses its tail there on the way to the wall.
const KnownCase kTwinCells{"12\n3\n11 1\n1 12\n2 12\n3\n11 D\n12 D\n13 D\n", 15};
// These two hit the right wall long before their only turn.
const KnownCase kTurnAt1000{"2\n1\n2 1\n1\n1000 D\n", 2};
const KnownCase kTurnAt10000{"2\n1\n2 1\n1\n10000 D\n", 2};

// It follows the wall for 100 turns, and takes `size` more seconds to hit the right wall.
std::string laps(int size) {
  std::string text = std::to_string(size) + "\n0\n100\n";
  for (int turn = 1; turn <= 100; ++turn) text += std::to_string(turn * (size - 1)) + " D\n";
  return text;
}

TEST(SnakeFaults, DoWhatTheySay) {
  const KnownCase small_laps{laps(2), 102};
  const KnownCase large_laps{laps(100), 10000};
  const KnownCase longest_body{testing::suite_input("snake", "41-hits-body-at-length-101"), 321};
  const std::vector<testing::PinnedFault> pins{
      {"start-not-marked", kFullBoard, "5"},
      {"start-never-freed", kHook, "6"},
      {"tail-moves-first", kWideLoop, "9"},
      {"tail-lingers", kNearMiss, "4"},
      {"trail-stays", kHook, "5"},
      {"tail-follows-old-turns", kTwoLoops, "13"},
      {"no-body-test", kBite, "8"},
      {"tests-only-tail", kBite, "7"},
      {"no-body-test-after-last-turn", kLateApple, "8"},
      {"apple-stays", kCrossing, "11"},
      {"never-grows", kRightLoop, "10"},
      {"grows-late", kRightLoop, "6"},
      {"apple-cell-not-marked", kCorner, "8"},
      {"no-apples-after-last-turn", kLateApple, "8"},
      {"apples-in-list-order", kRightLoop, "8"},
      {"turns-late", kHook, "9"},
      {"turns-early", kHook, "5"},
      {"no-turn-while-eating", kLeftLoop, "3"},
      {"swaps-left-and-right", kHook, "3"},
      {"d-means-down", kCrossing, "6"},
      {"left-turn-goes-negative", kLeftLoop, "crash"},
      {"right-turn-does-not-wrap", kWideLoop, "crash"},
      {"reads-past-last-turn", kHook, "crash"},
      {"repeats-last-turn", kHook, "10"},
      {"ignores-last-turn", kHook, "6"},
      {"x-is-a-duration", kLeftLoop, "4"},
      {"sorts-turns-as-text", kUTurn, "10"},
      {"no-top-wall", kNearMiss, "crash"},
      {"no-left-wall", kHook, "crash"},
      {"board-one-short", kLeftLoop, "3"},
      {"board-one-too-large", kCrossing, "13"},
      {"ends-with-last-apple", kHook, "1"},
      {"crash-leaves-inner-loop", kLeftLoop, "10"},
      {"last-second-not-counted", kHook, "6"},
      {"stops-at-last-turn", kHook, "5"},
      {"last-run-too-short", small_laps, "101"},
      {"stops-at-cell-count", small_laps, "4"},
      {"stops-at-1000", large_laps, "1000"},
      {"stops-before-10000", large_laps, "9999"},
      {"recurses-each-second", large_laps, "crash"},
      {"swaps-row-and-column", kLeftLoop, "10"},
      {"apples-not-shifted", kBite, "8"},
      {"ignores-last-apple", kLeftLoop, "12"},
      {"one-apple-a-row", kWideLoop, "10"},
      {"glues-row-and-column", kTwinCells, "14"},
      {"expects-an-apple", kUTurn, "crash"},
      {"reads-one-digit", kTurnAt10000, "3"},
      {"turn-table-of-1000", kTurnAt1000, "crash"},
      {"turn-table-of-10000", kTurnAt10000, "crash"},
      {"no-room-for-line-100", large_laps, "crash"},
      {"no-room-for-length-101", longest_body, "crash"},
      {"no-room-after-turn-100", small_laps, "crash"},
  };
  testing::expect_every_fault_pinned("snake", pins);
}

}  // namespace
}  // namespace gridjudge::snake
