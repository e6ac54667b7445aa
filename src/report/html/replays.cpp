#include "report/html/replays.hpp"

#include <boost/json/serialize.hpp>

#include "core/json/form.hpp"
#include "core/text/display.hpp"
#include "package/open/open_problem.hpp"
#include "report/account/turning_point.hpp"
#include "report/html/passages.hpp"
#include "report/json/report_json.hpp"

namespace gridjudge {
namespace {

// All the replays of a page share this many frames, of about 150 bytes each. A replay that is
// longer than its share shows only its two ends and the steps around its turning point.
constexpr std::size_t kFramesAPage = 40'000;
constexpr std::size_t kFewestFrames = 20;

/// [row, column, [shape, heading, number]...]
json::array change_json(const Story::Change& change) {
  constexpr std::array<std::string_view, 4> kShapes{"piece", "head", "body", "apple"};
  json::array result{change.square.row, change.square.column};
  for (const Story::Figure& figure : change.figures) {
    result.emplace_back(json::array{kShapes.at(static_cast<std::size_t>(figure.shape)),
                                    name_of(figure.heading), figure.number});
  }
  return result;
}

/// [number, time, event, focus row, focus column, changes]. Keys would double a page's size.
json::array frame_json(const Frame& frame) {
  const Story::Step& step = frame.step;
  json::array changes;
  for (const Story::Change& change : step.changes) changes.emplace_back(change_json(change));
  json::array result{frame.number, step.time, step.event, step.focus.row, step.focus.column};
  result.emplace_back(std::move(changes));
  return result;
}

json::object replay_of(const TurningPoint& point, std::size_t frames) {
  if (point.model) frames /= 2;
  const StepChoice choice{.first = frames / 4,
                          .last = frames / 4,
                          .middle_begin = point.step - std::min(point.step, 3 * frames / 8),
                          .middle_end = point.step + 1 + frames / 8};
  const auto told = [&](const Story& story) {
    return to_json(story,
                   choose_frames(story, story.steps.size() > frames ? choice : StepChoice()));
  };
  json::object replay{{"story", told(point.right)}, {"start", point.step}};
  if (point.model) replay["model"] = told(*point.model);
  if (!point.when.empty()) {
    const Remark remark = point.remark();
    replay["mark"] =
        json::object{{"label", remark.label}, {"details", JsonForm::write(remark.details)}};
  }
  return replay;
}

}  // namespace

json::object to_json(const Story& story, std::span<const Frame> frames) {
  std::string ground;
  for (const Story::Ground colour : story.ground) {
    ground += std::string_view("wrb").at(static_cast<std::size_t>(colour));
  }
  json::array shown;
  for (const Frame& frame : frames) shown.emplace_back(frame_json(frame));
  json::object result{{"size", story.size},      {"ground", ground},
                      {"unit", story.time_unit}, {"steps", story.steps.size() - 1},
                      {"ending", story.ending},  {"answer", answer_json(story.answer)}};
  result["frames"] = std::move(shown);
  if (story.crash) result["crash"] = json::array{story.crash->row, story.crash->column};
  return result;
}

Markup Replays::theatre_for(const Explanation& explanation, std::string_view place,
                            bool has_still) {
  const Problem* const problem = native_problem_with_id(problem_id_);
  // Without a catalogue, it is a user's package that only shares its name with a native problem.
  if (problem == nullptr || explanation.lacks_catalogue) return {};
  const auto& [input, expected, result] = explanation.counterexample;
  if (!problem->rules.is_valid(input)) {
    throw UsageError("found {} at {}.counterexample.input, expected one valid case",
                     excerpt(json::serialize(json::value(input)), 40), place);
  }
  const std::string key =
      fmt::format("{} {} {}\n{}", name_of(result.verdict), result.actual,
                  explanation.diagnosis ? explanation.diagnosis->fault : "", input);
  const auto [known, is_new] = indices_.try_emplace(key, distinct_.size());
  if (is_new) distinct_.push_back(&explanation);

  return Markup::element("div",
                         {{"class", "theatre"}, {"data-replay", std::to_string(known->second)}},
                         has_still ? markup_of(marked_step(problem_id_, explanation)) : Markup());
}

json::array Replays::as_json() const {
  json::array replays;
  for (const Explanation* explanation : distinct_) {
    const std::size_t share = std::max(kFewestFrames, kFramesAPage / distinct_.size());
    replays.emplace_back(
        json::serialize(replay_of(*turning_point(problem_id_, *explanation), share)));
  }
  return replays;
}

}  // namespace gridjudge
