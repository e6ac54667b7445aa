#include <algorithm>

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

/// The ends of the snake before a step.
struct Ends {
  Reference::Place head;
  Reference::Place tail;
};

Reference::Heading way_of(const Reference::Step& step, Ends before) {
  using enum Reference::Heading;
  if (step.to.row != before.head.row) return step.to.row > before.head.row ? down : up;
  return step.to.column > before.head.column ? right : left;
}

std::string describe(const Reference::Step& step, const Reference& game, Ends before) {
  const std::string_view way = name_of(heading_of(way_of(step, before)));
  const std::string to = name_of(square_of(step.to));
  if (game.body().front() == before.head) {
    const bool is_wall = step.event == Event::hits_wall || !game.on_board(step.to);
    const std::string obstacle =
        is_wall ? "wall" : fmt::format("{} at {}", step.to == before.tail ? "tail" : "body", to);
    return fmt::format("The head runs {} into the {}{}.", way, obstacle,
                       step.ended_game() ? "" : ", and the game goes on");
  }
  std::string text = fmt::format("The snake moves {} to {}", way, to);
  if (step.event != Event::moves) {
    text += fmt::format(", eats an apple (length {})", game.body().size());
  }
  if (step.turn && game.heading() != way_of(step, before)) {
    text += fmt::format(", then turns to its {} and faces {}",
                        *step.turn == Side::left ? "left (L)" : "right (D)",
                        name_of(heading_of(game.heading())));
  }
  return text + '.';
}

std::string ending_of(const Reference::Step& step, Ends before) {
  std::string_view cause = "a wall";
  if (step.event == Event::hits_body) {
    cause = step.to == before.tail ? "its tail, which has not moved yet" : "its own body";
  }
  return fmt::format("The snake hits {}, so the game ends in second {}.", cause, step.second);
}

std::vector<Story::Change> changes_in(const Reference::Step& step, const Reference& game,
                                      Ends before) {
  std::vector<Story::Change> changes{head_of(game)};
  if (game.body().front() == before.head) return step.ended_game() ? decltype(changes)() : changes;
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
  Ends before{};
  play([&](const Reference::Step& step, const Reference& game) {
    // A fault may have misread the case, so show the board that it really plays on.
    if (step.second == 1) story = opening(Reference(game.setup()));
    story.steps.push_back({step.second, describe(step, game, before),
                           square_of(game.body().front()), changes_in(step, game, before)});
    if (step.ended_game() && game.body().front() == before.head) {
      story.crash = square_of(step.to);
      story.ending = ending_of(step, before);
    }
    before = {game.body().front(), game.body().back()};
  });
  if (!story.crash)
    story.ending = fmt::format("The game is broken off after second {}.", story.steps.back().time);
  return story;
}

}  // namespace gridjudge::snake
