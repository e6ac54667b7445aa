#include "report/turning_point.hpp"

#include <algorithm>

#include "core/text/characters.hpp"
#include "package/open/open_problem.hpp"
#include "report/storyboard.hpp"

namespace gridjudge {
namespace {

std::string contents_of(const std::vector<Story::Figure>& figures) {
  constexpr std::array<std::string_view, 4> kShapes{"", "the head", "the body", "an apple"};
  if (figures.empty()) return "nothing";
  if (figures[0].shape != Story::Shape::piece)
    return std::string(kShapes.at(static_cast<std::size_t>(figures[0].shape)));
  std::vector<std::string> pieces;
  pieces.reserve(figures.size());
  for (const Story::Figure& piece : figures)
    pieces.push_back(fmt::format("{} ({})", piece.number, name_of(piece.heading)));
  return fmt::format("piece {}", joined_by(pieces, " under "));
}

std::string ending_of(const Story& story) {
  if (story.answer.empty()) return story.ending;
  return fmt::format("{}; the answer is {}.", story.ending.substr(0, story.ending.size() - 1),
                     story.answer);
}

/// Says whether two steps differ, and puts a sentence for each in `point`. If they have the same
/// event or focus, the sentences also name a square that they leave different, where there is one.
bool tell_apart(const Story::Step& right, const Story::Step& wrong, const Scene& right_scene,
                const Scene& wrong_scene, TurningPoint& point) {
  std::tie(point.right_does, point.program_does) = std::tie(right.event, wrong.event);
  if (right.event != wrong.event && right.focus != wrong.focus) return true;
  for (const Story::Step* step : {&right, &wrong}) {
    for (const auto& [square, figures] : step->changes) {
      if (contents_of(right_scene.at(square)) == contents_of(wrong_scene.at(square))) continue;
      for (const auto& [sentence, scene] :
           {std::pair{&point.right_does, &right_scene}, {&point.program_does, &wrong_scene}}) {
        sentence->pop_back();
        *sentence +=
            fmt::format("; {} then holds {}.", name_of(square), contents_of(scene->at(square)));
      }
      return true;
    }
  }
  return right.event != wrong.event || right.time != wrong.time;
}

void find_first_difference(TurningPoint& point) {
  const std::vector<Story::Step>& right = point.right.steps;
  const std::vector<Story::Step>& wrong = point.model->steps;
  Scene right_scene;
  Scene wrong_scene;
  for (point.step = 0; point.step < std::min(right.size(), wrong.size()); ++point.step) {
    right_scene.apply(right[point.step]);
    wrong_scene.apply(wrong[point.step]);
    if (tell_apart(right[point.step], wrong[point.step], right_scene, wrong_scene, point)) return;
  }
  // One game has ended, or both have.
  const auto sentence = [&](const Story& story) {
    return point.step < story.steps.size() ? story.steps[point.step].event : ending_of(story);
  };
  point.right_does = sentence(point.right);
  point.program_does = sentence(*point.model);
  if (right.size() == wrong.size()) --point.step;
}

void find_printed_moment(TurningPoint& point, std::int64_t printed) {
  const Story& story = point.right;
  if (printed < 0 || printed > story.steps.back().time) {
    point.right_does = ending_of(story);
    point.program_does = fmt::format("It prints {}, as if the game went on.", printed);
    return;
  }
  const auto after = std::ranges::upper_bound(story.steps, printed, {}, &Story::Step::time);
  point.step = after - story.steps.begin() - 1;
  point.right_does = after == story.steps.end() ? ending_of(story) : after[-1].event;
  point.program_does = fmt::format("It prints {}, as if the game ended here.", printed);
}

}  // namespace

std::optional<TurningPoint> turning_point(const std::string& problem_id,
                                          const Explanation& explanation) {
  const Problem* const problem = native_problem_with_id(problem_id);
  if (problem == nullptr || explanation.lacks_catalogue) return std::nullopt;
  const auto& [input, expected, result] = explanation.counterexample;
  TurningPoint point{problem->narrator().tell(input)};
  point.step = point.right.steps.size() - 1;
  if (explanation.diagnosis)
    point.model = problem->analyst().tell(input, explanation.diagnosis->fault);
  if (point.model && point.model->answer == point.right.answer) point.model.reset();

  const std::optional<std::int64_t> printed = plain_integer(result.actual);
  if (point.model) {
    find_first_difference(point);
  } else if (printed && result.verdict == Verdict::wa) {
    find_printed_moment(point, *printed);
  } else {
    return point;
  }
  const Story& story = point.step < point.right.steps.size() ? point.right : *point.model;
  point.when = point.step == 0
                   ? "the start"
                   : fmt::format("{} {}", story.time_unit, story.steps[point.step].time);
  return point;
}

}  // namespace gridjudge
