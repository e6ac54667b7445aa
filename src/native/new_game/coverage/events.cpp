#include <fmt/format.h>

#include "native/new_game/coverage/study.hpp"

namespace gridjudge::new_game::coverage {
namespace {

using Seen = const Situation&;

constexpr auto kDirections = std::to_array<Named<Direction>>({{Direction::right, "right"},
                                                              {Direction::left, "left"},
                                                              {Direction::up, "up"},
                                                              {Direction::down, "down"}});
constexpr auto kGrounds = std::to_array<Named<Ground>>({{Ground::white, "white"},
                                                        {Ground::red, "red"},
                                                        {Ground::blue, "blue"},
                                                        {Ground::edge, "edge"}});
constexpr auto kOpen = std::span(kGrounds).first<2>();
constexpr auto kColours = std::span(kGrounds).first<3>();
constexpr auto kObstacles = std::span(kGrounds).last<2>();

/// One of the nine things that an acting piece can do.
struct Action {
  std::string name;
  std::string text;
  Ground ahead;
  Ground target;

  bool operator()(Seen seen) const { return seen.ahead == ahead && seen.target == target; }
  bool bounces() const { return ahead >= Ground::blue; }
  bool stuck() const { return target >= Ground::blue; }
  Slip failure() const { return stuck() ? Slip::enters_blue : Slip::rests; }
};

std::vector<Action> all_actions() {
  std::vector<Action> actions;
  actions.reserve(kOpen.size() + kObstacles.size() * kGrounds.size());
  for (const auto& [open, name] : kOpen) {
    actions.push_back(
        {fmt::format("onto-{}", name), fmt::format("moves onto {}", name), open, open});
  }
  for (const auto& [ahead, first] : kObstacles) {
    for (const auto& [behind, second] : kOpen) {
      actions.push_back({fmt::format("off-{}-onto-{}", first, second),
                         fmt::format("bounces off {} onto {}", first, second), ahead, behind});
    }
    for (const auto& [behind, second] : kObstacles) {
      if (ahead == Ground::edge && behind == Ground::edge) continue;
      actions.push_back({fmt::format("stuck-{}-and-{}", first, second),
                         fmt::format("is stuck with {} ahead and {} behind", first, second), ahead,
                         behind});
    }
  }
  return actions;
}

void add_event(Points& points, std::string_view name, std::string_view event, Slip slip,
               When when) {
  static constexpr std::array kWhatMatters{"that it does",
                                           "the order in which its stack ends up",
                                           "which stack ends up on top",
                                           "the order of the stack that it meets",
                                           "its new direction",
                                           "the directions of the pieces on it",
                                           "that it stays",
                                           "that it stays on the board",
                                           "noticing that at once"};
  points.add(
      name,
      fmt::format("{}, and the answer depends on {}.", event, kWhatMatters[static_cast<int>(slip)]),
      [slip, when = std::move(when)](const Study& study) { return study.depends_on(when, slip); });
}

void add_phases(Points& points, const Action& action) {
  const auto add = [&](std::string_view suffix, std::string_view subject, const When& holds) {
    add_event(points, fmt::format("{}-{}", action.name, suffix),
              fmt::format("{} {}", subject, action.text), action.failure(),
              [action, holds](Seen seen) { return action(seen) && holds(seen); });
  };
  for (const auto& direction : kDirections) {
    add(fmt::format("facing-{}", direction.name), fmt::format("A piece facing {}", direction.name),
        [direction](Seen seen) { return seen.direction == direction.value; });
  }
  for (const auto& under : kColours) {
    add(fmt::format("from-{}", under.name), fmt::format("A piece on {}", under.name),
        [under](Seen seen) { return seen.under == under.value; });
  }
  for (int height = 1; height < kWinningHeight; ++height) {
    add(fmt::format("height-{}", height), fmt::format("A stack of {}", height),
        [height](Seen seen) { return seen.height == height; });
  }
  add("first-step", "In the game's first step, piece 1",
      [](Seen seen) { return seen.first_turn && seen.piece == 0; });
  if (action.stuck()) return;
  add("moving-again", "A stack that has already moved in this turn",
      [](Seen seen) { return seen.moved_this_turn; });
  add("after-riding", "A piece that once lay on another",
      [](Seen seen) { return seen.was_covered; });
}

void add_landing(Points& points, const Action& action, int height, int met) {
  const auto add = [&](std::string_view suffix, Slip slip) {
    add_event(points, fmt::format("{}-{}-on-{}-{}", action.name, height, met, suffix),
              fmt::format("A stack of {} {} and meets {} there", height, action.text, met), slip,
              [=](Seen seen) { return action(seen) && seen.height == height && seen.met == met; });
  };
  if (height > 1) add("order", Slip::wrong_order);
  if (met > 0) add("top", Slip::lands_beneath);
  if (met > 1) add("order-below", Slip::flips_met);
  if (action.bounces() && met == 0) add("direction", Slip::forgets_turn);
  if (action.bounces() && met == 0 && height > 1) add("riders", Slip::turns_riders);
}

// This is called for the first and the last piece. Many programs store piece 1 as 0, which they
// also use for "no piece", and piece 10 is the only one with two digits.
void add_roles(Points& points, int piece) {
  const auto add = [&](std::string_view name, std::string_view text, Slip slip, When when) {
    add_event(points, fmt::format("piece-{}-{}", piece + 1, name),
              fmt::format("Piece {} {}", piece + 1, text), slip, std::move(when));
  };
  for (const auto& open : kOpen) {
    const auto carries = [open](Seen seen) { return seen.height > 1 && seen.target == open.value; };
    add(fmt::format("carries-onto-{}", open.name), fmt::format("carries others onto {}", open.name),
        Slip::wrong_order, [=](Seen seen) { return carries(seen) && seen.piece == piece; });
    add(fmt::format("rides-onto-{}", open.name), fmt::format("is carried onto {}", open.name),
        Slip::wrong_order, [=](Seen seen) { return carries(seen) && seen.top == piece; });
  }
  add("lands-on-others", "lands on other pieces", Slip::lands_beneath,
      [=](Seen seen) { return seen.piece == piece && seen.met > 0; });
  add("bounces", "bounces", Slip::forgets_turn,
      [=](Seen seen) { return seen.piece == piece && seen.bounces(); });
  const int other = kPieceCount.max - 1 - piece;
  add(fmt::format("carries-piece-{}", other + 1), fmt::format("carries piece {}", other + 1),
      Slip::wrong_order, [=](Seen seen) { return seen.piece == piece && seen.top == other; });
}

void add_edges(Points& points) {
  for (const auto& direction : kDirections) {
    add_event(points, fmt::format("stuck-on-board-facing-{}", direction.name),
              fmt::format("A piece facing {} turns from blue to the edge", direction.name),
              Slip::steps_out, [direction](Seen seen) {
                return seen.target == Ground::edge && seen.direction == direction.value;
              });
  }
}

void add_endings(Points& points) {
  const auto add = [&](std::string_view suffix, std::string_view event, const When& holds) {
    add_event(points, fmt::format("ends-{}", suffix), fmt::format("The game ends as {}", event),
              Slip::plays_on, [holds](Seen seen) { return seen.ends_game() && holds(seen); });
  };
  for (const Action& action : all_actions()) {
    if (action.stuck()) continue;
    // Programs often hold one copy of the test for each kind of move.
    for (const auto& exact : {Named<bool>{true, "four"}, {false, "over-four"}}) {
      add(fmt::format("{}-with-{}", action.name, exact.name),
          fmt::format("a stack {} and makes {}", action.text, exact.value ? "four" : "five or six"),
          [=](Seen seen) {
            return action(seen) && (seen.height + seen.met == kWinningHeight) == exact.value;
          });
    }
    for (const auto& vertical : {Named<bool>{false, "row"}, {true, "column"}}) {
      add(fmt::format("{}-along-{}", action.name, vertical.name),
          fmt::format("a stack {} along a {}", action.text, vertical.name), [=](Seen seen) {
            return action(seen) && (seen.direction >= Direction::up) == vertical.value;
          });
    }
  }
  for (int height = 1; height < kWinningHeight; ++height) {
    for (int met = kWinningHeight - height; met < kWinningHeight; ++met) {
      for (const auto& open : kOpen) {
        add(fmt::format("{}-on-{}-on-{}", height, met, open.name),
            fmt::format("a stack of {} lands on {} on a {} cell", height, met, open.name),
            [=](Seen seen) {
              return seen.height == height && seen.met == met && seen.target == open.value;
            });
      }
    }
  }
  for (const auto& direction : kDirections) {
    add(fmt::format("facing-{}", direction.name),
        fmt::format("a piece facing {} acts", direction.name),
        [direction](Seen seen) { return seen.direction == direction.value; });
  }
  add("moving-again", "a stack moves again in one turn",
      [](Seen seen) { return seen.moved_this_turn; });
  add("by-piece-1", "piece 1 acts", [](Seen seen) { return seen.piece == 0; });
  add("by-piece-10", "piece 10 acts", [](Seen seen) { return seen.piece + 1 == kPieceCount.max; });
}

}  // namespace

void add_event_points(Points& points) {
  points.start_group("events");
  for (const Action& action : all_actions()) {
    add_phases(points, action);
    if (action.stuck()) {
      add_event(points, action.name + "-order", "A stack on red " + action.text, Slip::wrong_order,
                [action](Seen seen) { return action(seen) && seen.under == Ground::red; });
      continue;
    }
    for (int height = 1; height < kWinningHeight; ++height) {
      for (int met = 0; height + met < kWinningHeight; ++met) {
        add_landing(points, action, height, met);
      }
    }
  }
  add_edges(points);
  for (const int piece : {0, kPieceCount.max - 1}) add_roles(points, piece);
  points.start_group("endings");
  add_endings(points);
}

}  // namespace gridjudge::new_game::coverage
