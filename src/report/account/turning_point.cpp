#include "report/account/turning_point.hpp"

#include <algorithm>
#include <utility>

#include "core/text/characters.hpp"
#include "package/open/open_problem.hpp"
#include "report/storyboard.hpp"
#include "report/terminal/replay.hpp"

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
  return right.event != wrong.event;
}

/// Lets the game with fewer steps in a turn wait for the other, so that steps of one number are of
/// one turn in both.
void keep_in_step(Story& one, Story& other) {
  std::array<std::vector<Story::Step>, 2> told{std::exchange(one.steps, {}),
                                               std::exchange(other.steps, {})};
  std::array next{told[0].begin(), told[1].begin()};
  const auto time_of = [&](int game) {
    return next[game] == told[game].end() ? std::numeric_limits<int>::max() : next[game]->time;
  };
  while (next[0] != told[0].end() || next[1] != told[1].end()) {
    const int time = std::min(time_of(0), time_of(1));
    for (const auto& [game, story] : {std::pair{0, &one}, {1, &other}}) {
      if (time_of(game) == time) {
        story->steps.push_back(std::move(*next[game]++));
      } else if (next[game] != told[game].end()) {
        story->steps.push_back({time,
                                fmt::format("Nothing more happens in this {}.", story->time_unit),
                                story->steps.back().focus});
      }
    }
  }
}

void find_first_difference(TurningPoint& point) {
  keep_in_step(point.right, *point.model);
  const std::vector<Story::Step>& right = point.right.steps;
  const std::vector<Story::Step>& wrong = point.model->steps;
  Scene right_scene;
  Scene wrong_scene;
  for (point.step = 0;; ++point.step) {
    right_scene.apply(right[point.step]);
    wrong_scene.apply(wrong[point.step]);
    if (tell_apart(right[point.step], wrong[point.step], right_scene, wrong_scene, point)) return;
    if (point.step + 1 == std::min(right.size(), wrong.size())) break;
  }
  // Both games make the same step, and at least one of them ends with it.
  const auto sequel = [&](const Story& story) {
    return point.step + 1 == story.steps.size() ? ending_of(story) : "The game goes on.";
  };
  point.right_does += ' ' + sequel(point.right);
  point.program_does += ' ' + sequel(*point.model);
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

/// The second board stands below the first if there is no room beside it.
std::string side_by_side(std::string_view left, std::string_view right) {
  constexpr std::size_t kTerminalWidth = 100;
  const auto width_of = [](std::string_view lines) {
    std::size_t width = 0;
    while (!lines.empty()) width = std::max(width, take_line(lines).size());
    return width;
  };
  const std::size_t offset = width_of(left) + 4;
  if (offset + width_of(right) > kTerminalWidth) return fmt::format("{}\n{}", left, right);
  std::string text;
  while (!left.empty() || !right.empty()) {
    const std::string_view start = take_line(left);
    const std::string_view end = take_line(right);
    text += fmt::format("{:{}}{}\n", start, end.empty() ? 0 : offset, end);
  }
  return text;
}

}  // namespace

Remark TurningPoint::remark() const {
  return {.label = "Look at " + when,
          .details = {"The right game: " + right_does,
                      (model ? "With the mistake: " : "The program: ") + program_does}};
}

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
  const Story& story = point.right;
  point.when = point.step == 0
                   ? "the start"
                   : fmt::format("{} {}", story.time_unit, story.steps[point.step].time);
  return point;
}

Passages marked_step(const std::string& problem_id, const Explanation& explanation) {
  const std::optional<TurningPoint> point = turning_point(problem_id, explanation);
  if (!point || point->when.empty()) return {};
  std::string boards = "The right game\n" + board_after(point->right, point->step);
  if (point->model)
    boards = side_by_side(boards, "With the mistake\n" + board_after(*point->model, point->step));
  return {point->remark(), Quote{Quote::Kind::message, "After that step",
                                 fmt::format("{}\n{}", boards, key_to(point->right))}};
}

}  // namespace gridjudge
