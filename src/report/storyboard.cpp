#include "report/storyboard.hpp"

#include <algorithm>

namespace gridjudge {

void Scene::apply(const Story::Step& step) {
  for (const Story::Change& change : step.changes) {
    if (change.figures.empty()) {
      figures_.erase(change.square);
    } else {
      figures_[change.square] = change.figures;
    }
  }
}

const std::vector<Story::Figure>& Scene::at(Story::Square square) const {
  static const std::vector<Story::Figure> nothing;
  const auto found = figures_.find(square);
  return found == figures_.end() ? nothing : found->second;
}

std::vector<Story::Change> Scene::changes_since(const Scene& earlier) const {
  std::vector<Story::Change> changes;
  for (const auto& [square, figures] : earlier.figures_) {
    if (!figures_.contains(square)) changes.push_back({square, {}});
  }
  for (const auto& [square, figures] : figures_) {
    if (earlier.at(square) != figures) changes.push_back({square, figures});
  }
  return changes;
}

std::vector<Frame> choose_frames(const Story& story, const StepChoice& choice) {
  const auto& steps = story.steps;
  const std::size_t begin =
      std::ranges::lower_bound(steps, choice.from_time, {}, &Story::Step::time) - steps.begin();
  const std::size_t end =
      std::ranges::upper_bound(steps, choice.to_time, {}, &Story::Step::time) - steps.begin();

  std::vector<Frame> frames;
  Scene played;
  Scene shown;
  for (std::size_t number = 0; number < end; ++number) {
    played.apply(steps[number]);
    const bool is_chosen = number - begin < choice.first || end - number <= choice.last ||
                           (number >= choice.middle_begin && number < choice.middle_end);
    if (number < begin || !is_chosen) continue;
    const bool follows = frames.empty() ? number == 0 : frames.back().number + 1 == number;
    Story::Step& step = frames.emplace_back(Frame{number, steps[number]}).step;
    if (!follows) step.changes = played.changes_since(shown);
    shown.apply(step);
  }
  return frames;
}

}  // namespace gridjudge
