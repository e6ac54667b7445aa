#include <algorithm>
#include <string>

#include "native/snake/faults/faults.hpp"

namespace gridjudge::snake::faults {
namespace {

struct TurnsLate : Reference {
  std::optional<Side> turn_after(int second) override { return Reference::turn_after(second - 1); }
};

struct TurnsEarly : Reference {
  Event advance() override {
    if (const auto side = Reference::turn_after(step_.second)) turn(*side);
    return Reference::advance();
  }
  std::optional<Side> turn_after(int) override { return std::nullopt; }
};

struct NoTurnWhileEating : Reference {
  void turn(Side side) override {
    if (step_.event != Event::eats) Reference::turn(side);
  }
};

struct SidesOfTheScreen : Reference {
  void turn(Side side) override { heading_ = side == Side::left ? Heading::left : Heading::down; }
};

template <Side kSide, Reference::Heading kLastInTable>
struct HeadingDoesNotWrap : Reference {
  void turn(Side side) override {
    if (side == kSide && heading_ == kLastInTable) throw Crash{};
    Reference::turn(side);
  }
};

struct ReadsPastLastTurn : Reference {
  std::optional<Side> turn_after(int second) override {
    if (turns_made_ == setup_.turn_count) throw Crash{};
    return Reference::turn_after(second);
  }
};

struct RepeatsLastTurn : Reference {
  std::optional<Side> turn_after(int second) override {
    const Turn last = setup_.turns[setup_.turn_count - 1];
    return second == last.second + 1 ? last.side : Reference::turn_after(second);
  }
};

void swap_sides(Case& game) {
  for (Turn& turn : turns_of(game)) turn.side = turn.side == Side::left ? Side::right : Side::left;
}

void add_up_seconds(Case& game) {
  int total = 0;
  for (Turn& turn : turns_of(game)) {
    total = std::min(total + turn.second, 2 * kTurnSecond.max);
    turn.second = total;
  }
}

void sort_as_text(Case& game) {
  std::ranges::sort(turns_of(game), {}, [](Turn turn) { return std::to_string(turn.second); });
}

void drop_last_turn(Case& game) { --game.turn_count; }

constexpr auto kTurnFaults = std::to_array<Model>({
    {"turns-late", "Turns one second late: after second X + 1 instead of after second X.",
     play_as<TurnsLate>},
    {"turns-early", "Turns before the move of second X instead of after it.", play_as<TurnsEarly>},
    {"no-turn-while-eating", "Skips a turn that is due in a second in which an apple is eaten.",
     play_as<NoTurnWhileEating>},
    {"swaps-left-and-right", "Turns right for L and left for D.", misread<swap_sides>},
    {"d-means-down", "Takes L and D for left and down on the board, not for the snake's own sides.",
     play_as<SidesOfTheScreen>},
    {"left-turn-goes-negative",
     "Turns left with (d - 1) % 4, which is negative when d is 0 in C, C++ and Java.",
     play_as<HeadingDoesNotWrap<Side::left, Reference::Heading::right>>},
    {"right-turn-does-not-wrap",
     "Turns right with d + 1 and does not wrap around after a full circle.",
     play_as<HeadingDoesNotWrap<Side::right, Reference::Heading::up>>},
    {"reads-past-last-turn", "Looks at the next turn even when none is left.",
     play_as<ReadsPastLastTurn>},
    {"repeats-last-turn", "Makes the last turn a second time once the list has run out.",
     play_as<RepeatsLastTurn>},
    {"ignores-last-turn", "Never makes the last turn of the list.", misread<drop_last_turn>},
    {"x-is-a-duration", "Counts X from the turn before, not from the start of the game.",
     misread<add_up_seconds>},
    {"sorts-turns-as-text", "Orders the turns by X as text, which puts 10 before 9.",
     misread<sort_as_text>},
});

}  // namespace

std::span<const Model> of_turns() { return kTurnFaults; }

}  // namespace gridjudge::snake::faults
