#include <algorithm>

#include "native/snake/faults/faults.hpp"

namespace gridjudge::snake::faults {
namespace {

template <Reference::Heading kWall>
struct WallNotTested : Reference {
  bool is_wall(Place place) const override {
    if (!on_board(place) && heading_ == kWall) throw Crash{};
    return Reference::is_wall(place);
  }
};

struct BoardOneShort : Reference {
  bool is_wall(Place place) const override {
    return std::max(place.row, place.column) == setup_.size - 1 || Reference::is_wall(place);
  }
};

struct BoardOneTooLarge : Reference {
  void set_up(const Case& game) override {
    Reference::set_up(game);
    ++setup_.size;
  }
  bool is_body(Place place) const override {
    if (std::max(place.row, place.column) == kBoardSize.max) throw Crash{};
    return Reference::is_body(place);
  }
};

struct EndsWithLastApple : Reference {
  Event advance() override {
    const Event event = Reference::advance();
    return event == Event::eats && std::ssize(body_) > setup_.apple_count ? Event::hits_wall
                                                                          : event;
  }
};

/// A crash breaks only the loop over seconds, so the program plays on with the next turn.
struct CrashLeavesInnerLoop : Reference {
  Event advance() override {
    const Event event = Reference::advance();
    if (event == Event::moves || event == Event::eats) return event;
    if (turns_made_ == setup_.turn_count) return event;
    turn(setup_.turns[turns_made_++].side);
    return Event::moves;
  }
};

int play_up_to(const Trial<Reference>& trial, int last_second) {
  const Reference::Observer until_then = [&](const Reference::Step& step, const Reference& game) {
    if (step.second <= last_second) trial.observer(step, game);
  };
  return std::min(Reference(trial.game).play(trial.observer ? until_then : nullptr), last_second);
}

int leave_out_last_second(const Trial<Reference>& trial) { return play_as<Reference>(trial) - 1; }

template <int kLastSecond>
int stop_at(const Trial<Reference>& trial) {
  return play_up_to(trial, kLastSecond);
}

int stop_at_last_turn(const Trial<Reference>& trial) {
  return play_up_to(trial, trial.game.turns[trial.game.turn_count - 1].second);
}

int stop_at_cell_count(const Trial<Reference>& trial) {
  return play_up_to(trial, trial.game.size * trial.game.size);
}

int run_out_too_short(const Trial<Reference>& trial) {
  const Turn last = trial.game.turns[trial.game.turn_count - 1];
  return play_up_to(trial, last.second + trial.game.size - 1);
}

int recurse_each_second(const Trial<Reference>& trial) {
  constexpr int kPythonDepth = 1000;
  const int answer = play_up_to(trial, kPythonDepth);
  if (answer == kPythonDepth) throw Crash{};
  return answer;
}

constexpr auto kEndingFaults = std::to_array<Model>({
    {"no-top-wall", "Does not test for the wall above the first row.",
     play_as<WallNotTested<Reference::Heading::up>>},
    {"no-left-wall", "Does not test for the wall before the first column.",
     play_as<WallNotTested<Reference::Heading::left>>},
    {"board-one-short", "Treats the last row and the last column as wall.", play_as<BoardOneShort>},
    {"board-one-too-large", "Lets the snake use row and column N + 1.", play_as<BoardOneTooLarge>},
    {"ends-with-last-apple", "Ends the game when the last apple is eaten.",
     play_as<EndsWithLastApple>},
    {"crash-leaves-inner-loop",
     "Leaves only the inner loop on a crash, and plays on with the turns that are left.",
     play_as<CrashLeavesInnerLoop>},
    {"last-second-not-counted", "Does not count the second in which the snake crashes.",
     leave_out_last_second},
    {"stops-at-last-turn", "Stops at the last turn, though the snake goes on until it crashes.",
     stop_at_last_turn},
    {"last-run-too-short", "Plays N - 1 seconds after the last turn, though the wall may take N.",
     run_out_too_short},
    {"stops-at-cell-count", "Plays at most N * N seconds, though cells can be visited again.",
     stop_at_cell_count},
    {"stops-at-1000", "Plays at most 1,000 seconds.", stop_at<1000>},
    {"stops-before-10000", "Never plays second 10,000, which the longest game reaches.",
     stop_at<kTurnSecond.max - 1>},
    {"recurses-each-second", "Calls itself once a second, and runs out of stack in a long game.",
     recurse_each_second},
});

}  // namespace

std::span<const Model> of_ending() { return kEndingFaults; }

}  // namespace gridjudge::snake::faults
