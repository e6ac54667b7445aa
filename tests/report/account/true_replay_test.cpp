// What a replay shows must be true of every named fault, on many games.

#include <gtest/gtest.h>

#include "core/text/characters.hpp"
#include "package/open/open_problem.hpp"
#include "problem/case_supply.hpp"
#include "report/account/turning_point.hpp"
#include "report/storyboard.hpp"

namespace gridjudge::testing {
namespace {

using Square = Story::Square;
using Shape = Story::Shape;
using Heading = Story::Heading;

Square next_to(Square square, Heading heading) {
  return {square.row + int{heading == Heading::down} - int{heading == Heading::up},
          square.column + int{heading == Heading::right} - int{heading == Heading::left}};
}

/// A sentence, and the boards before and after its step. It knows no rule of either game.
class Claims {
 public:
  Claims(const Story& story, std::string sentence, const Scene& before, const Scene& after)
      : story_(story), sentence_(std::move(sentence)), before_(before), after_(after) {}

  bool hold() const {
    if (sentence_.starts_with("Piece ")) return hold_of_piece();
    if (sentence_.starts_with("The snake moves") || says("The head runs")) return hold_of_snake();
    return after_.changes_since(before_).empty();
  }

 private:
  struct Found {
    Square square{};
    Heading heading = Heading::none;
  };

  bool says(std::string_view words) const { return contains_any(sentence_, {words}); }
  int number_after(const std::string& words) const {
    return std::stoi(sentence_.substr(sentence_.find(words) + words.size()));
  }
  bool names(Square square) const { return says(name_of(square)); }
  Heading way() const {
    for (const Heading heading : {Heading::right, Heading::left, Heading::up, Heading::down}) {
      if (says(fmt::format(" {} to ", name_of(heading))) ||
          says(fmt::format("runs {} ", name_of(heading))))
        return heading;
    }
    return Heading::none;
  }

  static Found find(const Scene& scene, Shape shape, int number = 0) {
    for (const auto& [square, figures] : scene.changes_since({})) {
      for (const Story::Figure& figure : figures) {
        if (figure.shape == shape && figure.number == number) return {square, figure.heading};
      }
    }
    return {};
  }
  bool is_on_board(Square square) const {
    return std::min(square.row, square.column) >= 1 &&
           std::max(square.row, square.column) <= story_.size;
  }
  std::string ground_at(Square square) const {
    if (!is_on_board(square)) return "the edge";
    const Story::Ground ground = story_.ground[(square.row - 1) * story_.size + square.column - 1];
    return ground == Story::Ground::red ? "red" : ground == Story::Ground::blue ? "blue" : "white";
  }

  bool hold_of_piece() const {
    const Found was = find(before_, Shape::piece, number_after("Piece "));
    const Found now = find(after_, Shape::piece, number_after("Piece "));
    if (says(" faces ") && !says(" faces " + ground_at(next_to(was.square, was.heading))))
      return false;
    if (says("vanishes")) return now.heading == Heading::none;
    const bool is_reversed = next_to(next_to(was.square, was.heading), now.heading) == was.square;
    if (says("turns around") != is_reversed || says("turns") != (was.heading != now.heading))
      return false;
    if (says("stays"))
      return now.square == was.square &&
             says("now facing " + ground_at(next_to(now.square, now.heading)));
    const auto& below = before_.at(now.square);
    const std::size_t arrived = after_.at(now.square).size() - (says(" again ") ? 0 : below.size());
    return now.square == next_to(was.square, way()) && names(now.square) &&
           says("to red") == (ground_at(now.square) == "red") &&
           arrived == (says("carries") ? number_after("carries ") + 1U : 1U) &&
           (!says("onto piece") ||
            (!below.empty() && below.back().number == number_after("onto piece ")));
  }

  bool hold_of_snake() const {
    const Found was = find(before_, Shape::head);
    const Found now = find(after_, Shape::head);
    const Square ahead = next_to(was.square, way());
    const auto& there = before_.at(ahead);
    const bool has_apple = !there.empty() && there[0].shape == Shape::apple;
    if (says("The head runs")) {
      const bool has_body = !there.empty() && !has_apple;
      return now.square == was.square && says("into the wall") == !is_on_board(ahead) &&
             (says("into the body") || says("into the tail")) == has_body &&
             (!is_on_board(ahead) || names(ahead));
    }
    return now.square == ahead && names(ahead) &&
           (says("eats an apple") || says("on its apple")) == has_apple &&
           (says("then turns") ? says(fmt::format("faces {}.", name_of(now.heading)))
                               : now.heading == way());
  }

  const Story& story_;
  std::string sentence_;
  const Scene& before_;
  const Scene& after_;
};

void expect_true_sentences(const Story& story) {
  constexpr std::size_t kStepsAtEachEnd = 150;
  Scene scene;
  std::size_t tallest = 0;
  for (std::size_t at = 0; at < story.steps.size(); ++at) {
    const Story::Step& step = story.steps[at];
    const bool is_checked = at > 0 && std::min(at, story.steps.size() - at) < kStepsAtEachEnd;
    const Scene before = is_checked ? scene : Scene();
    scene.apply(step);
    for (const Story::Change& change : step.changes)
      tallest = std::max(tallest, change.figures.size());
    if (is_checked) {
      ASSERT_TRUE(Claims(story, step.event, before, scene).hold()) << at << ": " << step.event;
    }
  }
  const Story::Step& last = story.steps.back();
  if (story.ending.starts_with("No stack has reached 4")) {
    EXPECT_LT(tallest, 4);
  } else if (story.ending.starts_with("A stack has reached 4")) {
    EXPECT_GE(tallest, 4);
  } else if (story.ending.starts_with("The stack")) {
    EXPECT_TRUE(story.ending.starts_with(fmt::format(
        "The stack at {} holds {} pieces", name_of(last.focus), scene.at(last.focus).size())));
  }
  if (!story.answer.empty()) {
    EXPECT_TRUE(story.ending.ends_with(fmt::format("{} {}.", story.time_unit, last.time)))
        << story.ending;
  }
}

void expect_same_turns(const Story& right, const Story& model) {
  for (std::size_t at = 0; at < std::min(right.steps.size(), model.steps.size()); ++at)
    ASSERT_EQ(right.steps[at].time, model.steps[at].time) << "at step " << at;
}

/// Games differ at a step that they tell otherwise, that leaves other boards, or that ends one.
std::size_t first_difference(const Story& right, const Story& model) {
  Scene right_scene;
  Scene model_scene;
  for (std::size_t at = 0;; ++at) {
    right_scene.apply(right.steps[at]);
    model_scene.apply(model.steps[at]);
    if (right.steps[at].event != model.steps[at].event ||
        !right_scene.changes_since(model_scene).empty() || at + 1 == right.steps.size() ||
        at + 1 == model.steps.size())
      return at;
  }
}

class TrueReplay : public ::testing::TestWithParam<std::string> {};

TEST_P(TrueReplay, OfEveryFault) {
  constexpr int kSeededGames = 200;
  constexpr int kGamesAFault = 8;
  const Problem& problem = native_problem(GetParam());
  const auto faults = problem.analyst().faults();
  Words games;
  for (int number = 0; number < kSeededGames; ++number)
    games.push_back(CaseSupply(problem, 23).small(number));
  // The suite has a game for each of the faults that only a large one shows.
  for (const NamedCase& test : problem.contents.own_cases()) games.push_back(test.input);

  Checklist wanted = problem.analyst().checklist(false);
  wanted.faults.flip();
  std::vector<int> replays(faults.size());
  for (const std::string& game : games) {
    const Checklist caught = problem.analyst().examine(game, wanted);
    for (std::size_t fault = 0; fault < faults.size(); ++fault) {
      if (!caught.faults[fault]) continue;
      wanted.faults[fault] = ++replays[fault] < kGamesAFault;
      SCOPED_TRACE(faults[fault].name + " on\n" + game);
      const TurningPoint point =
          turning_point(problem.id, {.counterexample = {game}, .diagnosis = {{faults[fault].name}}})
              .value_or(TurningPoint());
      ASSERT_TRUE(point.model);
      const Story model = point.model.value_or(Story());
      expect_same_turns(point.right, model);
      EXPECT_EQ(point.step, first_difference(point.right, model));
      EXPECT_NE(point.right_does, point.program_does);
      expect_true_sentences(point.right);
      expect_true_sentences(model);
      if (HasFailure()) return;
    }
  }
  EXPECT_EQ(std::ranges::count(replays, 0), 0);
}

INSTANTIATE_TEST_SUITE_P(Problems, TrueReplay, ::testing::Values("3190", "17780"),
                         [](const auto& each) { return each.param; });

}  // namespace
}  // namespace gridjudge::testing
