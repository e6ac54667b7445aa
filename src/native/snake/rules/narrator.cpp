#include <algorithm>
#include <set>
#include <span>

#include <fmt/format.h>

#include "core/text/display.hpp"
#include "native/snake/parts.hpp"

namespace gridjudge::snake {
namespace narration {
namespace {

using Event = Reference::Event;

Story::Square square_of(Reference::Place place) { return {place.row + 1, place.column + 1}; }

Story::Heading heading_of(Reference::Heading heading) {
  constexpr std::array kClockwise{Story::Heading::right, Story::Heading::down, Story::Heading::left,
                                  Story::Heading::up};
  return kClockwise.at(static_cast<int>(heading));
}

Story::Change head_of(const Reference& game) {
  return {square_of(game.body().front()), {{Story::Shape::head, heading_of(game.heading())}}};
}

/// What the board showed before a step.
struct Before {
  Reference::Place head{};
  Reference::Place tail{};
  std::size_t length = 1;
  std::set<Story::Square> apples;
};

Reference::Heading way_of(const Reference::Step& step, const Before& before) {
  using enum Reference::Heading;
  if (step.to.row != before.head.row) return step.to.row > before.head.row ? down : up;
  return step.to.column > before.head.column ? right : left;
}

// A fault may see a wall, a body or an apple where there is none. So these sentences tell what the
// board shows, and say where the game took it for something else.

bool is_free(Reference::Place place, const Reference& game) {
  return game.on_board(place) && std::ranges::count(game.body(), place) == 0;
}

std::string obstacle_of(const Reference::Step& step, const Reference& game, const Before& before) {
  const std::string to = name_of(square_of(step.to));
  if (!game.on_board(step.to)) return "the wall";
  if (is_free(step.to, game)) {
    return fmt::format("the free square {}, which is taken for {}", to,
                       step.event == Event::hits_wall ? "a wall" : "the body");
  }
  return fmt::format("the {} at {}", step.to == before.tail ? "tail" : "body", to);
}

std::string feeding(const Reference::Step& step, const Reference& game, const Before& before) {
  const bool has_apple = before.apples.contains(square_of(step.to));
  if (game.body().size() == before.length) return has_apple ? ", does not grow on its apple" : "";
  return fmt::format(", {} (length {})", has_apple ? "eats an apple" : "grows without an apple",
                     game.body().size());
}

std::string turning(const Reference::Step& step, const Reference& game, const Before& before) {
  const Reference::Heading way = way_of(step, before);
  if (game.heading() == way) return "";
  return fmt::format(", then turns {} and faces {}",
                     game.heading() == Reference::turned(way, Side::left)    ? "to its left (L)"
                     : game.heading() == Reference::turned(way, Side::right) ? "to its right (D)"
                                                                             : "around",
                     name_of(heading_of(game.heading())));
}

std::string describe(const Reference::Step& step, const Reference& game, const Before& before) {
  const std::string_view way = name_of(heading_of(way_of(step, before)));
  if (game.body().front() == before.head) {
    return fmt::format("The head runs {} into {}{}.", way, obstacle_of(step, game, before),
                       step.ended_game() ? "" : ", and the game goes on");
  }
  return fmt::format("The snake moves {} to {}{}{}.", way, name_of(square_of(step.to)),
                     feeding(step, game, before), turning(step, game, before));
}

std::string ending_of(const Reference::Step& step, const Reference& game, const Before& before) {
  const std::string_view cause = !game.on_board(step.to)  ? "a wall"
                                 : is_free(step.to, game) ? "something that is not there"
                                 : step.to == before.tail ? "its tail, which has not moved yet"
                                                          : "its own body";
  return fmt::format("The snake hits {}, so the game ends in second {}.", cause, step.second);
}

std::vector<Story::Change> changes_in(const Reference::Step& step, const Reference& game,
                                      const Before& before) {
  std::vector<Story::Change> changes{head_of(game)};
  if (game.body().front() == before.head) return changes;
  if (game.body().size() > 1) {
    changes.push_back(
        {square_of(before.head), {{Story::Shape::body, heading_of(way_of(step, before))}}});
  }
  if (std::ranges::count(game.body(), before.tail) == 0) {
    changes.push_back({square_of(before.tail)});
    if (game.has_apple(before.tail)) changes.back().figures.push_back({Story::Shape::apple});
  }
  return changes;
}

Story opening(const Reference& game) {
  const Case& setup = game.setup();
  const Story::Change head = head_of(game);
  Story::Step start{.time = 0,
                    .event = fmt::format("The snake faces right on a board of {0} by {0} with {1}.",
                                         setup.size, counted(setup.apple_count, "apple")),
                    .focus = head.square,
                    .changes = {head}};
  for (int index = 0; index < setup.apple_count; ++index) {
    const Cell apple = setup.apples[index];
    start.changes.push_back({square_of({apple.row, apple.column}), {{Story::Shape::apple}}});
  }
  return {.size = setup.size, .time_unit = "second", .steps = {start}};
}

}  // namespace
}  // namespace narration

Story narrate(const Case& setup, const Playing<Reference>& play) {
  using namespace narration;
  Story story = opening(Reference(setup));
  Before before;
  play([&](const Reference::Step& step, const Reference& game) {
    // A fault may have misread the case, so show the board that it really plays on.
    if (step.second == 1) {
      story = opening(Reference(game.setup()));
      for (const Story::Change& apple : std::span(story.steps[0].changes).subspan(1))
        before.apples.insert(apple.square);
    }
    story.next_time = step.second + 1;
    story.steps.push_back({step.second, describe(step, game, before),
                           square_of(game.body().front()), changes_in(step, game, before)});
    if (step.ended_game() && game.body().front() == before.head) {
      story.crash = square_of(step.to);
      story.ending = ending_of(step, game, before);
    }
    before = {game.body().front(), game.body().back(), game.body().size(),
              std::move(before.apples)};
    if (!game.has_apple(before.head)) before.apples.erase(square_of(before.head));
  });
  if (!story.crash)
    story.ending = fmt::format("The game is broken off after second {}.", story.steps.back().time);
  return story;
}

}  // namespace gridjudge::snake
