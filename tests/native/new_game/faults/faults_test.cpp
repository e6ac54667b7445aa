#include "native/pinned_faults.hpp"

namespace gridjudge::new_game {
namespace {

using testing::KnownCase;

// Two pairs form. In turn 2, piece 3 bounces onto red, which puts piece 4 lowest, and piece 4
// bounces onto the other pair.
const KnownCase kTwoPairs{"4 4\n0 1 1 0\n0 0 0 2\n0 0 0 0\n0 0 0 0\n2 1 1\n1 2 4\n1 3 1\n2 4 3\n",
                          2};
// Three pieces gather and turn over on 1 1. Piece 1 carries them right, and piece 4 bounces back
// onto them.
const KnownCase kChase{"4 4\n1 0 0 0\n0 1 2 0\n0 0 0 0\n0 0 0 0\n2 3 2\n2 2 1\n2 1 3\n1 2 1\n", 3};
// Three pieces gather on red, go down to red and come back, turning over each time. Piece 3 joins
// them from the right.
const KnownCase kRedShuttle{"4 4\n0 1 0 2\n0 1 0 0\n0 0 0 0\n0 0 0 0\n1 3 1\n2 2 3\n1 4 1\n1 2 4\n",
                            2};
// A pair lands on piece 3 on red. The three go left, bounce back onto the red, and meet piece 4.
const KnownCase kPairOntoRed{
    "4 4\n2 0 2 1\n0 1 0 0\n0 0 0 0\n0 0 0 0\n1 1 3\n2 1 1\n2 2 2\n2 3 1\n", 3};
// Piece 3 bounces down onto red with piece 1, which is then lowest and bounces right. Piece 2
// carries both along the second row to piece 4.
const KnownCase kRedCorners{"4 4\n1 0 0 0\n1 0 0 1\n0 0 0 0\n0 0 0 0\n1 2 2\n2 1 1\n1 1 3\n2 4 3\n",
                            3};
// One pair bounces off the left edge and goes on. The other turns over on red and comes to meet it.
const KnownCase kOffTheEdge{"4 4\n0 0 0 1\n0 0 0 1\n0 0 0 0\n0 0 0 0\n1 1 4\n2 3 2\n2 2 1\n2 1 2\n",
                            3};
// Piece 1 is stuck on red between the edge and blue, under piece 4, until the other pair arrives.
const KnownCase kStuckOnRed{"4 4\n0 0 1 0\n0 1 2 0\n0 0 0 0\n0 0 0 0\n2 3 3\n1 2 2\n2 1 3\n1 4 2\n",
                            3};
// One pair is stuck on 1 3. The other is on 1 2 after turns 1 and 2, but piece 3 is lowest only the
// second time, and then takes it right.
const KnownCase kSamePlaces{"4 4\n1 0 0 0\n1 1 2 0\n0 0 0 0\n0 0 0 0\n1 3 2\n2 3 3\n1 1 1\n1 4 2\n",
                            3};
// One pair is stuck on 1 4. The other is on 1 2 after turns 1 and 5, facing the same ways but in
// the opposite order, and only the second time does it get past the red.
const KnownCase kSameButOrder{
    "4 4\n0 0 1 0\n0 2 0 2\n0 0 0 0\n0 0 0 0\n2 4 3\n1 2 2\n1 1 1\n1 3 1\n", 6};
// A stack sweeps up the first row. The four would meet piece 5 in the next turn.
const KnownCase kFourThenFive{
    "4 5\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n1 2 1\n1 3 1\n1 4 4\n4 4 3\n", 1};
// A stack of three sweeps up the first row onto a pair.
const KnownCase kThreeOnTwo{
    "4 5\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n2 4 3\n1 1 1\n1 2 1\n1 3 1\n1 4 1\n", 1};
// No piece can ever move.
const KnownCase kAllBlue{"4 4\n2 2 2 2\n2 2 2 2\n2 2 2 2\n2 2 2 2\n1 1 1\n2 2 1\n3 3 1\n4 4 1\n",
                         -1};

TEST(NewGameFaults, DoWhatTheySay) {
  const auto stored = [](std::string_view name) { return testing::suite_input("new-game", name); };
  const KnownCase ten_pieces{stored("18-off-blue-onto-red-1-on-2-top"), 2};
  const KnownCase two_digits{stored("39-n11"), 4};
  const KnownCase long_busy{stored("54-piece-1-carries-piece-10"), 113};
  const KnownCase long_quiet{stored("45-places-stand-still"), 116};
  const KnownCase turn_1000{stored("60-ends-on-turn-1000"), 1000};
  const KnownCase turn_1001{stored("57-would-end-on-turn-1001"), -1};
  const std::vector<testing::PinnedFault> pins{
      {"any-piece-acts", kChase, "7"},
      {"top-piece-acts", kChase, "9"},
      {"pieces-in-reverse", kTwoPairs, "12"},
      {"last-piece-rests", kChase, "2"},
      {"one-move-a-turn", kTwoPairs, "11"},
      {"covered-for-good", kChase, "5"},
      {"moves-alone", kRedShuttle, "7"},
      {"riders-keep-old-place", kRedCorners, "9"},
      {"riders-take-direction", kChase, "12"},
      {"lands-beneath", kRedShuttle, "10"},
      {"red-does-not-reverse", kRedShuttle, "6"},
      {"white-reverses", kTwoPairs, "7"},
      {"red-reverses-all", kRedShuttle, "11"},
      {"red-reverses-both-stacks", kRedShuttle, "3"},
      {"red-only-when-empty", kPairOntoRed, "6"},
      {"red-on-leaving", kTwoPairs, "3"},
      {"bounce-lands-on-white", kTwoPairs, "3"},
      {"bounce-leaves-board", kStuckOnRed, "crash"},
      {"bounce-enters-blue", kStuckOnRed, "5"},
      {"bounce-does-not-move", kTwoPairs, "9"},
      {"bounce-is-forgotten", kOffTheEdge, "4"},
      {"bounce-turns-riders", kPairOntoRed, "4"},
      {"bounce-turns-new-bottom", kRedCorners, "9"},
      {"bounces-early", kRedShuttle, "9"},
      {"bounces-until-free", kStuckOnRed, "hang"},
      {"opposite-is-two-on", kChase, "4"},
      {"edge-stops", kOffTheEdge, "5"},
      {"stuck-stack-lands-again", kStuckOnRed, "2"},
      {"stuck-stack-vanishes", kSamePlaces, "-1"},
      {"frozen-on-blue", kTwoPairs, "-1"},
      {"board-one-short", kChase, "2"},
      {"needs-exactly-four", kThreeOnTwo, "-1"},
      {"needs-five", kFourThenFive, "2"},
      {"three-is-enough", kChase, "1"},
      {"no-test-after-bounce", kTwoPairs, "4"},
      {"no-test-on-red", kRedShuttle, "3"},
      {"tests-moving-stack", kTwoPairs, "3"},
      {"skips-turn-1000", turn_1000, "-1"},
      {"plays-turn-1001", turn_1001, "1001"},
      {"stops-at-turn-100", long_busy, "-1"},
      {"no-turn-limit", kAllBlue, "hang"},
      {"no-turn-limit", turn_1001, "1001"},
      {"counts-from-zero", kChase, "2"},
      {"prints-the-counter", kAllBlue, "1001"},
      {"ends-when-nothing-moves", kAllBlue, "1"},
      {"cycle-of-places", kSamePlaces, "-1"},
      {"cycle-ignores-order", kSameButOrder, "-1"},
      {"gives-up-when-quiet", long_quiet, "-1"},
      {"swaps-row-and-column", kChase, "2"},
      {"swaps-up-and-down", kChase, "5"},
      {"reads-one-digit", two_digits, "crash"},
      {"swaps-red-and-blue", kTwoPairs, "12"},
      {"board-transposed", kChase, "7"},
      {"no-room-for-border", long_quiet, "crash"},
      {"no-room-for-piece-10", ten_pieces, "crash"},
      {"no-room-above-four", kThreeOnTwo, "crash"},
  };
  testing::expect_every_fault_pinned("new-game", pins);
}

}  // namespace
}  // namespace gridjudge::new_game
