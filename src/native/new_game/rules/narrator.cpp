#include <algorithm>

#include <fmt/format.h>

#include "core/text/display.hpp"
#include "native/new_game/parts.hpp"

namespace gridjudge::new_game {
namespace narration {
namespace {

Story::Square square_of(Reference::Place place) { return {place.row + 1, place.column + 1}; }

Story::Heading heading_of(Direction direction) {
  constexpr std::array kHeadings{Story::Heading::right, Story::Heading::left, Story::Heading::up,
                                 Story::Heading::down};
  return kHeadings.at(static_cast<int>(direction) - static_cast<int>(Direction::right));
}

Story::Change stack_now_at(const Reference& game, Reference::Place place) {
  Story::Change change{square_of(place)};
  for (const int piece : game.stack_at(place)) {
    change.figures.push_back(
        {Story::Shape::piece, heading_of(game.direction_of(piece)), piece + 1});
  }
  return change;
}

std::string_view ground_towards(const Reference& game, Reference::Place from, Direction direction) {
  constexpr std::array<std::string_view, 3> kColours{"white", "red", "blue"};
  const Reference::Place place = Reference::next_to(from, direction);
  if (!game.on_board(place)) return "the edge";
  return kColours.at(static_cast<int>(game.setup().colours[place.row][place.column]));
}

std::string way_of(const Reference::Step& step) {
  if (step.to == step.from) return "again";
  if (step.to.row != step.from.row) return step.to.row < step.from.row ? "up" : "down";
  return step.to.column < step.from.column ? "left" : "right";
}

// A fault may leave out any part of a step. So these sentences tell what the boards before and
// after it show, and not what the rules demand.

/// Empty if the piece faces as it did.
std::string turning(int piece, const Reference& before, const Reference& game) {
  const Direction was = before.direction_of(piece);
  const Direction now = game.direction_of(piece);
  if (now == was) return "";
  return now == Reference::opposite(was)
             ? "turns around"
             : fmt::format("turns to face {}", name_of(heading_of(now)));
}

std::string standing(const Reference::Step& step, const Reference& game) {
  if (std::ranges::count(game.stack_at(step.from), step.piece) == 0) return "vanishes";
  return fmt::format("stays, now facing {}",
                     ground_towards(game, step.from, game.direction_of(step.piece)));
}

std::string moving(const Reference::Step& step, const Reference& before, const Reference& game) {
  const bool red = game.setup().colours[step.to.row][step.to.column] == Colour::red;
  std::string text =
      step.moved == 1 ? "moves" : fmt::format("carries {}", counted(step.moved - 1, "piece"));
  text += fmt::format(" {} to {}{}", way_of(step), red ? "red " : "", name_of(square_of(step.to)));

  const Reference::Stack& stack = game.stack_at(step.to);
  const Reference::Stack& below = before.stack_at(step.to);
  const bool lands_on_top =
      stack.size() > below.size() && std::equal(below.begin(), below.end(), stack.begin());
  if (!lands_on_top) return text;
  if (!below.empty()) text += fmt::format(", onto piece {}", below.back() + 1);
  if (step.moved > 1 && stack.back() != before.stack_at(step.from).back())
    text += "; the moving pieces are reversed";
  return text;
}

std::string describe(const Reference::Step& step, const Reference& before, const Reference& game) {
  const std::string turn = turning(step.piece, before, game);
  std::string text = fmt::format("Piece {} ", step.piece + 1);
  if (step.bounced) {
    text += fmt::format("faces {}{}{} and ",
                        ground_towards(game, step.from, before.direction_of(step.piece)),
                        turn.empty() ? "" : ", ", turn);
  }
  text += step.moved == 0 ? standing(step, game) : moving(step, before, game);
  if (!step.bounced && !turn.empty()) text += "; it then " + turn;
  return text + '.';
}

Story opening(const Reference& game) {
  const Case& setup = game.setup();
  Story story{.size = setup.size, .time_unit = "turn"};
  for (int row = 0; row < setup.size; ++row) {
    for (int column = 0; column < setup.size; ++column) {
      constexpr std::array kGrounds{Story::Ground::white, Story::Ground::red, Story::Ground::blue};
      story.ground.push_back(kGrounds.at(static_cast<int>(setup.colours[row][column])));
    }
  }
  Story::Step& start = story.steps.emplace_back(Story::Step{
      .time = 0,
      .event =
          fmt::format("{0} pieces stand on a board of {1} by {1}.", setup.piece_count, setup.size),
      .focus = square_of(game.place_of(0))});
  for (int piece = 0; piece < setup.piece_count; ++piece) {
    start.changes.push_back(stack_now_at(game, game.place_of(piece)));
  }
  return story;
}

}  // namespace
}  // namespace narration

Story narrate(const Case& setup, const Playing<Reference>& play) {
  using namespace narration;
  Story story = opening(Reference(setup));
  std::optional<Reference> before;
  int places_in_turns = 0;
  bool is_end_missed = false;
  play([&](const Reference::Step& step, const Reference& game) {
    // A fault may have misread the case, so show the board that it really plays on.
    if (!before) story = opening(before.emplace(game.setup()));
    story.next_time = ++places_in_turns / setup.piece_count + 1;
    if (!step.acted && story.next_time > step.turn && story.steps.back().time < step.turn)
      story.steps.push_back({step.turn, "No piece acts in this turn.", story.steps.back().focus});
    if (!step.acted) return;
    story.steps.push_back({step.turn, describe(step, *before, game), square_of(step.to)});
    std::vector<Story::Change>& changes = story.steps.back().changes;
    changes.push_back(stack_now_at(game, step.from));
    if (step.moved > 0) changes.push_back(stack_now_at(game, step.to));
    before.emplace(game);
    const std::size_t height = game.stack_at(step.to).size();
    is_end_missed |= height >= kWinningHeight;
    if (!step.ended_game) return;
    story.ending = fmt::format("The stack at {} holds {} pieces, so the game ends in turn {}.",
                               name_of(square_of(step.to)), height, step.turn);
  });
  if (story.ending.empty()) {
    story.ending = fmt::format(
        fmt::runtime(is_end_missed
                         ? "A stack has reached {} pieces, but the game went on to turn {}."
                         : "No stack has reached {} pieces by the end of turn {}."),
        kWinningHeight, story.steps.back().time);
  }
  return story;
}

}  // namespace gridjudge::new_game
