#include <fmt/format.h>

#include "native/snake/coverage/study.hpp"

namespace gridjudge::snake::coverage {
namespace {

using Seen = const Situation&;

/// A condition on one second, with the words for it in names and descriptions.
struct Circumstance {
  std::string_view name;
  std::string_view text;
  bool (*holds)(Seen);
};

template <Heading kHeading>
bool heads(Seen seen) {
  return seen.heading == kHeading;
}

constexpr auto kHeadings = std::to_array<Circumstance>({
    {"heading-right", "heading right", heads<Heading::right>},
    {"heading-down", "heading down", heads<Heading::down>},
    {"heading-left", "heading left", heads<Heading::left>},
    {"heading-up", "heading up", heads<Heading::up>},
});

// In the first two the snake has not turned yet, so it can only eat, turn or hit the right wall.
constexpr auto kPhases = std::to_array<Circumstance>({
    {"in-first-second", "in the first second", [](Seen seen) { return seen.second == 1; }},
    {"before-first-turn", "before the first turn",
     [](Seen seen) { return seen.turns_made == 0 && seen.second > 1 && !seen.turn_due; }},
    {"between-turns", "between two turns",
     [](Seen seen) {
       return seen.turns_made > 0 && seen.turns_left > 0 && !seen.just_turned && !seen.turn_due;
     }},
    {"as-turn-is-due", "in a second after which a turn is due",
     [](Seen seen) { return seen.turn_due && seen.turns_left > 1; }},
    {"as-last-turn-is-due", "in the second after which the last turn is due",
     [](Seen seen) { return seen.turn_due && seen.turns_left == 1; }},
    {"just-after-turn", "just after a turn",
     [](Seen seen) { return seen.just_turned && seen.turns_left > 0; }},
    {"just-after-last-turn", "just after the last turn",
     [](Seen seen) { return seen.just_turned && seen.turns_left == 0; }},
    {"after-last-turn", "well after the last turn",
     [](Seen seen) { return !seen.just_turned && seen.turns_left == 0; }},
    {"just-after-apple", "just after an apple", [](Seen seen) { return seen.just_ate; }},
});
constexpr auto kLaterPhases = std::span(kPhases).subspan<2>();

constexpr auto kOldCells = std::to_array<Circumstance>({
    {"start-cell", "the starting cell",
     [](Seen seen) {
       return seen.to == Reference::Place{0, 0};
     }},
    {"apple-cell", "a cell where it ate", [](Seen seen) { return seen.apple_was_here; }},
    {"turn-cell", "a cell where it turned", [](Seen seen) { return seen.turned_here; }},
});

void add_event(Points& points, std::string_view name, std::string_view event, Slip slip,
               When when) {
  static constexpr std::array kWhatMatters{"its growing", "its growing no more than it should",
                                           "that turn", "the turn's exact second"};
  points.add(
      name,
      fmt::format("The snake {}, and the answer depends on {}.", event,
                  kWhatMatters[static_cast<int>(slip)]),
      [slip, when = std::move(when)](const Study& study) { return study.depends_on(when, slip); });
}

void add_apples(Points& points, const Circumstance& when) {
  const auto eats = [when](Seen seen) { return seen.eats() && when.holds(seen); };
  const std::string event = fmt::format("eats {}", when.text);
  add_event(points, fmt::format("eats-{}", when.name), event, Slip::skips_apple, eats);
  add_event(points, fmt::format("eats-once-{}", when.name), event, Slip::grows, eats);
}

void add_turns(Points& points, const Named<Side>& side, const Circumstance& when) {
  const auto turns = [=](Seen seen) { return seen.turn_due == side.value && when.holds(seen); };
  const std::string name = fmt::format("turns-{}-{}", side.name, when.name);
  const std::string event = fmt::format("turns {} {}", side.name, when.text);
  add_event(points, name, event, Slip::skips_turn, turns);
  add_event(points, name + "-on-time", event, Slip::turns_late, turns);
}

void add_turns(Points& points) {
  constexpr auto kOccasions = std::to_array<Circumstance>({
      {"first", "as its first turn", [](Seen seen) { return seen.turns_made == 0; }},
      {"last", "as its last turn", [](Seen seen) { return seen.turns_left == 1; }},
      {"again", "one second after a turn", [](Seen seen) { return seen.just_turned; }},
      {"on-apple", "as it eats", [](Seen seen) { return seen.eats(); }},
      {"at-length-1", "while one cell long", [](Seen seen) { return seen.length == 1; }},
      {"on-turn-cell", "where it turned before", [](Seen seen) { return seen.turned_here; }},
  });
  for (const auto& side : {Named<Side>{Side::left, "left"}, {Side::right, "right"}}) {
    for (const Circumstance& heading : kHeadings) add_turns(points, side, heading);
    for (const Circumstance& occasion : kOccasions) add_turns(points, side, occasion);
  }
  add_turns(points, {Side::right, "right"}, kPhases.front());
}

// A program that takes a near miss for a crash stops there, with a wrong answer. So it is enough
// that these happen, and no replay has to show that the answer depends on them.
void add_near_misses(Points& points) {
  const auto add = [&](std::string_view name, std::string_view text, const When& holds) {
    points.add(fmt::format("misses-tail-{}", name),
               fmt::format("The snake enters the cell that its tail has just left, {}.", text),
               [holds](const Study& study) {
                 return study.sees(
                     [&](Seen seen) { return seen.absence == seen.length + 1 && holds(seen); });
               });
  };
  for (const Circumstance& when : kHeadings) add(when.name, when.text, when.holds);
  for (const Circumstance& when : kLaterPhases) add(when.name, when.text, when.holds);
  for (const Circumstance& cell : kOldCells) {
    add(fmt::format("on-{}", cell.name), fmt::format("which is {}", cell.text), cell.holds);
  }
  add("at-length-3", "at length 3", [](Seen seen) { return seen.length == 3; });
  add("at-length-101", "at length 101", [](Seen seen) { return seen.length > kAppleCount.max; });
}

void add_revisits(Points& points) {
  for (const Circumstance& cell : kOldCells) {
    const auto add = [&](std::string_view name, std::string_view text, const When& holds) {
      add_event(points, fmt::format("returns-to-{}{}", cell.name, name),
                fmt::format("comes back to {}{}", cell.text, text), Slip::grows,
                [=](Seen seen) { return cell.holds(seen) && holds(seen); });
    };
    add("", "", [](Seen seen) { return seen.turns_left > 0; });
    // From the starting cell, a snake that cannot turn goes into the wall at any length.
    if (&cell == kOldCells.data()) continue;
    add("-after-last-turn", " after the last turn", [](Seen seen) { return seen.turns_left == 0; });
  }
  points.add("crosses-turn-cell",
             "The snake goes straight over a cell where it turned, and later hits its body.",
             [](const Study& study) {
               return study.last().event == Event::hits_body && study.sees([&](Seen seen) {
                 return seen.turned_here && !seen.turn_due &&
                        seen.second + study.last().length < study.answer;
               });
             });
}

void add_crashes(Points& points) {
  constexpr auto kCauses = std::to_array<Circumstance>({
      {"wall", "a wall", [](Seen seen) { return seen.event == Event::hits_wall; }},
      {"tail", "its tail", [](Seen seen) { return seen.hits_tail(); }},
      {"body", "its body short of the tail",
       [](Seen seen) { return seen.event == Event::hits_body && !seen.hits_tail(); }},
  });
  const auto add = [&](const Circumstance& cause, std::string_view name, std::string_view text,
                       const When& holds) {
    points.add(fmt::format("hits-{}-{}", cause.name, name),
               fmt::format("The snake hits {} {}.", cause.text, text), [=](const Study& study) {
                 return cause.holds(study.last()) && holds(study.last());
               });
  };
  for (const Circumstance& cause : kCauses) {
    for (const Circumstance& when : kLaterPhases) add(cause, when.name, when.text, when.holds);
  }
  const auto& [wall, tail, body] = kCauses;
  add(wall, kPhases[1].name, kPhases[1].text, kPhases[1].holds);
  for (const Circumstance& heading : kHeadings) {
    for (const bool turns_left : {true, false}) {
      add(wall, fmt::format("{}-{}", heading.name, turns_left ? "turns-left" : "no-turns-left"),
          fmt::format("{}, with {} turns left", heading.text, turns_left ? "some" : "no"),
          [=](Seen seen) { return heading.holds(seen) && (seen.turns_left > 0) == turns_left; });
    }
  }
  for (const Circumstance& cause : {tail, body}) {
    for (const Circumstance& when : kHeadings) add(cause, when.name, when.text, when.holds);
    for (const Circumstance& cell : std::span(kOldCells).subspan<1>()) {
      add(cause, fmt::format("on-{}", cell.name), fmt::format("on {}", cell.text), cell.holds);
    }
  }
  add(tail, "on-start-cell", "on the starting cell, which the tail has never left",
      [](Seen seen) { return seen.absence == seen.second; });
  add(tail, "on-plain-cell", "on a cell where it neither ate nor turned", [](Seen seen) {
    return !seen.apple_was_here && !seen.turned_here && seen.absence < seen.second;
  });
  add(tail, "at-length-4", "at length 4", [](Seen seen) { return seen.length == 4; });
  add(body, "next-to-tail", "by one cell",
      [](Seen seen) { return seen.absence + 1 == seen.length; });
  add(body, "next-to-head", "in the tightest loop, at length 10 or more",
      [](Seen seen) { return seen.absence == 4 && seen.length >= 10; });
}

}  // namespace

void add_event_points(Points& points) {
  points.start_group("events");
  for (const Circumstance& heading : kHeadings) add_apples(points, heading);
  for (const Circumstance& phase : kPhases) add_apples(points, phase);
  add_turns(points);
  add_near_misses(points);
  add_revisits(points);
  points.start_group("endings");
  add_crashes(points);
}

}  // namespace gridjudge::snake::coverage
