#pragma once

#include <algorithm>
#include <mutex>

#include "core/random.hpp"
#include "native/kit/case_text.hpp"
#include "native/kit/fault_model.hpp"
#include "native/kit/point_list.hpp"

namespace gridjudge {

/// The Analyst of a problem that gives its faults and coverage points as tables. It is also the
/// Narrator, because the right game is told in the same way as a faulty one.
template <class Game, class Study>
class TableAnalyst final : public Analyst, public Narrator {
 public:
  using Case = typename Game::Setup;
  struct Parts {
    Case (*parse)(std::string_view);
    int (*play_rightly)(const Trial<Game>&);
    Story (*narrate)(const Case&, const Playing<Game>&);
    std::vector<std::span<const FaultModel<Game>>> faults;
    std::vector<void (*)(PointList<Study>&)> add_points;
    Case (*direct)(Random&);
    std::vector<int> boundary_answers;
  };

  explicit TableAnalyst(Parts parts) : parts_(std::move(parts)) {
    for (const auto& table : parts_.faults) {
      for (const FaultModel<Game>& model : table) {
        models_.push_back(model);
        faults_.push_back({std::string(model.name), std::string(model.description)});
      }
    }
  }

  std::span<const Fault> faults() const override { return faults_; }
  std::span<const CoveragePoint> points() const override { return point_list().points(); }
  std::span<const int> boundary_answers() const override { return parts_.boundary_answers; }

  std::vector<FaultyRun> run_faults(std::string_view text) const override {
    const Case game = parts_.parse(text);
    std::vector<FaultyRun> runs;
    runs.reserve(models_.size());
    for (const FaultModel<Game>& model : models_) runs.push_back(model.run({game}));
    return runs;
  }

  Checklist examine(std::string_view text, const Checklist& asked) const override {
    const Study study(parts_.parse(text));
    Trial<Game> trial{study.game};
    if (study.answer > 0) trial.horizon = study.answer;

    const std::string answer = std::to_string(study.answer);
    Checklist found = asked;
    for (std::size_t fault = 0; fault < models_.size(); ++fault) {
      if (asked.faults[fault]) found.faults[fault] = !models_[fault].run(trial).gives(answer);
    }
    for (std::size_t point = 0; point < asked.points.size(); ++point) {
      if (asked.points[point]) found.points[point] = point_list().is_reached(point, study);
    }
    return found;
  }

  std::optional<Story> tell(std::string_view text, std::string_view fault) const override {
    const auto model = std::ranges::find(models_, fault, &FaultModel<Game>::name);
    if (model == models_.end()) return std::nullopt;
    return story_of(text, *model);
  }

  Story tell(std::string_view text) const override {
    return story_of(text, {.solve = parts_.play_rightly});
  }

  std::string directed_case(Random& random) const override {
    return text_of(parts_.direct(random));
  }

 private:
  Story story_of(std::string_view text, const FaultModel<Game>& model) const {
    const Case game = parts_.parse(text);
    FaultyRun run;
    Story story = parts_.narrate(game, [&](const typename Game::Observer& observer) {
      run = model.run({.game = game, .observer = observer});
    });
    story.answer = run.answer;
    if (run.ending == FaultyRun::Ending::answers) return story;
    const bool crashes = run.ending == FaultyRun::Ending::crashes;
    story.steps.push_back({story.next_time,
                           crashes ? "The program leaves an array or its stack here."
                                   : "The program goes on without end from here.",
                           story.steps.back().focus});
    story.ending = crashes ? "It crashes or goes astray." : "It never prints an answer.";
    return story;
  }

  // The list is built on first use, because it has hundreds of points and few commands need them.
  const PointList<Study>& point_list() const {
    std::call_once(points_built_, [this] {
      for (const auto add : parts_.add_points) add(points_);
    });
    return points_;
  }

  Parts parts_;
  mutable std::once_flag points_built_;
  mutable PointList<Study> points_;
  std::vector<FaultModel<Game>> models_;
  std::vector<Fault> faults_;
};

}  // namespace gridjudge
