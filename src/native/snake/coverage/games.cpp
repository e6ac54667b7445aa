#include <algorithm>

#include <fmt/format.h>

#include "native/snake/coverage/study.hpp"

namespace gridjudge::snake::coverage {
namespace {

using Played = const Study&;

bool is_largest(const Case& game) {
  return game.size == kBoardSize.max && game.apple_count == kAppleCount.max &&
         game.turn_count == kTurnCount.max;
}

bool hits_body(Played study) { return study.last().event == Event::hits_body; }

int last_turn_second(Played study) { return study.game.turns[study.game.turn_count - 1].second; }

bool depends_on_apple(Played study, const When& when) {
  return study.depends_on([&](const Situation& seen) { return seen.eats() && when(seen); },
                          Slip::skips_apple);
}

bool depends_on_apple_at(Played study, Cell cell) {
  const Reference::Place place{cell.row, cell.column};
  return depends_on_apple(study, [&](const Situation& seen) { return seen.to == place; });
}

bool depends_on_turn(Played study, const When& when) {
  return study.depends_on([&](const Situation& seen) { return seen.turn_due && when(seen); },
                          Slip::skips_turn);
}

void add_answers(Points& points) {
  points.add("ends-in-second-2", "The game is as short as can be.",
             [](Played study) { return study.answer == 2; });
  points.add("ends-in-second-10000", "The game is as long as can be.",
             [](Played study) { return study.answer == kTurnSecond.max; });
  for (const Range seconds : {Range{10, 99}, {100, 999}, {1000, 4999}, {5000, 9999}}) {
    for (const bool body : {false, true}) {
      const std::string_view cause = body ? "body" : "wall";
      points.add(
          fmt::format("hits-{}-in-second-{}-to-{}", cause, seconds.min, seconds.max),
          fmt::format("The snake hits the {} in a second from {} to {}.", cause, seconds.min,
                      seconds.max),
          [=](Played study) { return hits_body(study) == body && seconds.contains(study.answer); });
    }
  }
}

void add_states(Points& points) {
  const auto all_eaten = [](Played study) {
    return study.game.apple_count > 0 && study.last().length > study.game.apple_count;
  };
  points.add("no-apple-eaten", "There are apples, and the snake turns but eats none.",
             [](Played study) {
               return study.game.apple_count > 0 && study.last().length == 1 &&
                      study.last().turns_made > 0;
             });
  for (const bool body : {false, true}) {
    const std::string_view cause = body ? "body" : "wall";
    points.add(
        fmt::format("nothing-left-to-eat-then-{}", cause),
        fmt::format("The snake eats every apple, and hits the {} over N seconds later.", cause),
        [=](Played study) {
          return all_eaten(study) && hits_body(study) == body &&
                 study.answer > study.last_meal + study.game.size;
        });
  }
  const auto fills_board = [](Played study) {
    return study.last().length == study.game.size * study.game.size;
  };
  points.add(
      "fills-smallest-board", "The snake fills a board of 2 by 2 and hits its tail.",
      [=](Played study) { return fills_board(study) && study.game.size == 2 && hits_body(study); });
  points.add("fills-board", "The snake fills a board of 4 by 4 or more.",
             [=](Played study) { return fills_board(study) && study.game.size >= 4; });
  points.add("circles-smallest-board", "The snake stays on a board of 2 by 2 for 50 seconds.",
             [](Played study) { return study.game.size == 2 && study.answer > 50; });
  points.add("turns-every-second", "The snake turns in each of 20 seconds in a row.",
             [](Played study) { return study.longest_zigzag >= 20; });
  points.add("winds-left", "The snake makes three full circles to the left.",
             [](Played study) { return study.winding.min <= -12; });
  points.add("winds-right", "The snake makes three full circles to the right.",
             [](Played study) { return study.winding.max >= 12; });
  points.add("long-fast-then-apple", "An apple after 1,000 seconds without one decides the answer.",
             [](Played study) { return study.longest_fast > 1000 && study.last().hits_tail(); });
  points.add(
      "long-fast-then-body", "The snake hits its body 1,000 seconds after its last apple.",
      [](Played study) { return hits_body(study) && study.answer > study.last_meal + 1000; });
  points.add("longest-last-run", "The snake crosses a board of 100 by 100 after its last turn.",
             [](Played study) { return study.answer == last_turn_second(study) + kBoardSize.max; });
  points.add(
      "longest-first-run", "The snake crosses a board of 100 by 100 without a turn.",
      [](Played study) { return study.answer == kBoardSize.max && study.last().turns_made == 0; });
  points.add("turn-one-second-too-late", "A turn is due one second after the crash.",
             [](Played study) {
               return study.last().turns_left > 0 &&
                      study.game.turns[study.last().turns_made].second == study.answer + 1;
             });
  points.add("most-turns-never-happen", "The game ends with 50 turns or more still to come.",
             [](Played study) { return study.last().turns_left >= 50; });
}

void add_sizes(Points& points) {
  for (const int size : {kBoardSize.min, kBoardSize.min + 1, kBoardSize.max - 1}) {
    points.add(
        fmt::format("n{}", size), fmt::format("N = {}, and the snake turns.", size),
        [size](Played study) { return study.game.size == size && study.last().turns_made > 0; });
  }
  points.add("k0", "K = 0, and the snake turns.", [](Played study) {
    return study.game.apple_count == 0 && study.last().turns_made > 0;
  });
  points.add("k1", "K = 1, and the apple is eaten.",
             [](Played study) { return study.game.apple_count == 1 && study.last().length == 2; });
  points.add("l1", "L = 1, and the answer depends on the turn.", [](Played study) {
    return study.game.turn_count == 1 &&
           depends_on_turn(study, [](const Situation&) { return true; });
  });
  points.add("x10000", "A turn is due after second 10,000, long after the game's end.",
             [](Played study) { return last_turn_second(study) == kTurnSecond.max; });
  for (const int second : {10, 100, 1000, 9000}) {
    points.add(fmt::format("x-from-{}", second),
               fmt::format("The answer depends on a turn with X of {} or more.", second),
               [second](Played study) {
                 return depends_on_turn(
                     study, [&](const Situation& seen) { return seen.second >= second; });
               });
  }
  points.add("hits-tail-at-length-100", "The snake hits its tail at length 100.", [](Played study) {
    return study.last().hits_tail() && study.last().length == kAppleCount.max;
  });
  points.add("hits-body-at-length-101", "At length 101, the snake hits the cell next to its tail.",
             [](Played study) {
               return study.last().length > kAppleCount.max &&
                      study.last().absence == kAppleCount.max;
             });
  for (const auto& wall : {Named<Heading>{Heading::right, "right"},
                           {Heading::down, "bottom"},
                           {Heading::left, "left"},
                           {Heading::up, "top"}}) {
    points.add(fmt::format("n100-{}-wall", wall.name),
               fmt::format("N = 100, and the snake hits the {} wall.", wall.name),
               [wall](Played study) {
                 return study.game.size == kBoardSize.max && !hits_body(study) &&
                        study.last().heading == wall.value;
               });
  }
}

void add_largest(Points& points) {
  constexpr int kLast = kBoardSize.max - 1;
  const auto add = [&](std::string_view name, std::string_view what, const Points::Test& holds) {
    points.add(fmt::format("largest-{}", name),
               fmt::format("At the largest sizes, the answer depends on {}.", what),
               [holds](Played study) { return is_largest(study.game) && holds(study); });
  };
  for (const auto& end : {Named<int>{0, "first"}, {kAppleCount.max - 1, "last"}}) {
    add(fmt::format("{}-apple", end.name), fmt::format("the {} apple of the list", end.name),
        [end](Played study) { return depends_on_apple_at(study, study.game.apples[end.value]); });
  }
  for (const auto& end : {Named<int>{0, "first"}, {kTurnCount.max - 1, "last"}}) {
    add(fmt::format("{}-turn", end.name), fmt::format("the {} turn of the list", end.name),
        [end](Played study) {
          return depends_on_turn(
              study, [&](const Situation& seen) { return seen.turns_made == end.value; });
        });
  }
  for (const Cell corner : {Cell{0, kLast}, {kLast, 0}, {kLast, kLast}}) {
    add(fmt::format("apple-{}-{}", corner.row + 1, corner.column + 1),
        fmt::format("an apple at {} {}", corner.row + 1, corner.column + 1),
        [corner](Played study) { return depends_on_apple_at(study, corner); });
  }
  add("apple-after-last-turn", "an apple after the last turn", [](Played study) {
    return depends_on_apple(study, [](const Situation& seen) { return seen.turns_left == 0; });
  });
  add("crash-in-last-row", "hitting the body in row 100",
      [](Played study) { return hits_body(study) && study.last().to.row == kLast; });
  add("crash-in-last-column", "hitting the body in column 100",
      [](Played study) { return hits_body(study) && study.last().to.column == kLast; });
}

}  // namespace

void add_game_points(Points& points) {
  points.start_group("endings");
  add_answers(points);
  points.start_group("states");
  add_states(points);
  points.start_group("limits");
  add_sizes(points);
  add_largest(points);
}

}  // namespace gridjudge::snake::coverage
