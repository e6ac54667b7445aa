#include <string>
#include <unordered_set>

#include "native/new_game/faults/faults.hpp"

namespace gridjudge::new_game::faults {
namespace {

template <int kLowest, int kHighest>
struct EndsAtHeights : Reference {
  bool ends_game(const Stack& stack) const override {
    return Range{kLowest, kHighest}.contains(std::ssize(stack));
  }
};

struct NoTestAfterBounce : Reference {
  bool ends_game(const Stack& stack) const override {
    return !step_.bounced && Reference::ends_game(stack);
  }
};

struct NoTestOnRed : Reference {
  bool ends_game(const Stack& stack) const override {
    return colour_at(step_.to) != Colour::red && Reference::ends_game(stack);
  }
};

struct TestsMovingStack : Reference {
  bool ends_game(const Stack&) const override { return step_.moved >= kWinningHeight; }
};

template <int kLimit>
int play_up_to(const Trial<Reference>& trial) {
  Reference game(trial.game);
  return play_until_cycle(game, std::min(kLimit, trial.horizon), trial.observer);
}

int play_without_limit(const Trial<Reference>& trial) {
  // Twice the limit counts as a hang, since a game that passes the limit seldom ends at all.
  const int answer = play_up_to<2 * kLastTurn>(trial);
  if (answer == kNever) throw Hang{};
  return answer;
}

int count_from_zero(const Trial<Reference>& trial) {
  const int answer = play_as<Reference>(trial);
  return answer == kNever ? kNever : answer - 1;
}

int print_counter(const Trial<Reference>& trial) {
  const int answer = play_as<Reference>(trial);
  return answer == kNever ? kLastTurn + 1 : answer;
}

int end_when_nothing_moves(const Trial<Reference>& trial) {
  Reference game(trial.game);
  for (int turn = 1; turn <= last_turn_of(trial); ++turn) {
    int moved = 0;
    const auto count = [&](const Reference::Step& step, const Reference& now) {
      moved += step.moved;
      if (trial.observer) trial.observer(step, now);
    };
    if (game.play_turn(turn, count) || moved == 0) return turn;
  }
  return kNever;
}

enum class Remembers { places, places_and_directions };

std::string snapshot(const Reference& game, Remembers remembers) {
  std::string state;
  for (int piece = 0; piece < game.setup().piece_count; ++piece) {
    const auto [row, column] = game.place_of(piece);
    state += static_cast<char>(row * kBoardSize.max + column);
    if (remembers != Remembers::places) state += static_cast<char>(game.direction_of(piece));
  }
  return state;
}

template <Remembers kRemembers>
int give_up_on_repeat(const Trial<Reference>& trial) {
  Reference game(trial.game);
  std::unordered_set<std::string> seen;
  for (int turn = 1; turn <= last_turn_of(trial); ++turn) {
    if (!seen.insert(snapshot(game, kRemembers)).second) break;
    if (game.play_turn(turn, trial.observer)) return turn;
  }
  return kNever;
}

int give_up_when_quiet(const Trial<Reference>& trial) {
  constexpr int kPatience = 100;
  Reference game(trial.game);
  int last_meeting = 0;
  const Reference::Observer watch = [&](const Reference::Step& step, const Reference& now) {
    if (step.moved > 0 && std::ssize(now.stack_at(step.to)) > step.moved) last_meeting = step.turn;
    if (trial.observer) trial.observer(step, now);
  };
  for (int turn = 1; turn <= std::min(last_turn_of(trial), last_meeting + kPatience); ++turn) {
    if (game.play_turn(turn, watch)) return turn;
  }
  return kNever;
}

constexpr auto kEndingFaults = std::to_array<Model>({
    {"needs-exactly-four", "Tests for exactly four pieces, and so misses a stack of five or six.",
     play_as<EndsAtHeights<kWinningHeight, kWinningHeight>>},
    {"needs-five", "Ends the game at more than four pieces instead of at four or more.",
     play_as<EndsAtHeights<kWinningHeight + 1, kPieceCount.max>>},
    {"three-is-enough", "Ends the game when three pieces meet.",
     play_as<EndsAtHeights<kWinningHeight - 1, kPieceCount.max>>},
    {"no-test-after-bounce", "Does not test the stack's height after a move that follows a bounce.",
     play_as<NoTestAfterBounce>},
    {"no-test-on-red", "Does not test the stack's height after a move onto red.",
     play_as<NoTestOnRed>},
    {"tests-moving-stack", "Counts only the pieces that move, not those that they land on.",
     play_as<TestsMovingStack>},
    {"skips-turn-1000", "Gives -1 for a game that ends on turn 1000, which is a valid answer.",
     play_up_to<kLastTurn - 1>},
    {"plays-turn-1001", "Plays turn 1001, and prints 1001 where the answer is -1.",
     play_up_to<kLastTurn + 1>},
    {"stops-at-turn-100", "Gives up after 100 turns instead of 1,000.", play_up_to<100>},
    {"no-turn-limit", "Goes on playing after turn 1000.", play_without_limit},
    {"counts-from-zero", "Counts the turns from 0, so its answer is one too small.",
     count_from_zero},
    {"prints-the-counter", "Prints 1001 instead of -1 when the game does not end.", print_counter},
    {"ends-when-nothing-moves", "Prints the turn's number instead of -1 once no piece can move.",
     end_when_nothing_moves},
    {"cycle-of-places",
     "Gives -1 when the pieces' positions repeat, though their directions may differ.",
     give_up_on_repeat<Remembers::places>},
    {"cycle-ignores-order",
     "Gives -1 when positions and directions repeat, though a stack's order may differ.",
     give_up_on_repeat<Remembers::places_and_directions>},
    {"gives-up-when-quiet", "Gives -1 after 100 turns in which no stacks met.", give_up_when_quiet},
});

}  // namespace

std::span<const Model> of_ending() { return kEndingFaults; }

}  // namespace gridjudge::new_game::faults
