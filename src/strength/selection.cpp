#include "strength/selection.hpp"

#include <algorithm>

#include "core/system/parallel.hpp"

namespace gridjudge {

Selection::Selection(std::vector<Candidate> candidates, std::vector<Goal> goals)
    : candidates_(std::move(candidates)),
      goals_(std::move(goals)),
      goals_of_candidate_(candidates_.size()),
      times_met_(goals_.size()) {
  for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
    std::ranges::sort(goals_[goal].met_by);
    for (const std::size_t candidate : goals_[goal].met_by)
      goals_of_candidate_[candidate].push_back(goal);
  }
}

void Selection::take(std::size_t candidate, std::string name) {
  choices_.push_back({candidate, std::move(name)});
  std::vector<std::size_t> to_ask;
  for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
    const std::size_t listed = std::erase(goals_[goal].met_by, candidate);
    times_met_[goal] += static_cast<int>(listed);
    if (listed == 0 && goals_[goal].is_also_met_by && times_met_[goal] < kCatchesWanted)
      to_ask.push_back(goal);
  }
  for_each_in_parallel(to_ask.size(), [&](std::size_t at) {
    if (goals_[to_ask[at]].is_also_met_by(candidate)) ++times_met_[to_ask[at]];
  });
  progress_.advance();
}

void Selection::take_best_for(const Demand& demand) {
  const Goal* rarest = nullptr;
  for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
    if (goals_[goal].met_by.empty() || times_met_[goal] >= demand(goal)) continue;
    if (rarest == nullptr || goals_[goal].met_by.size() < rarest->met_by.size())
      rarest = &goals_[goal];
  }
  if (rarest == nullptr) return;

  // A goal counts for more the fewer candidates meet it. The sum is in whole numbers, so that every
  // machine breaks ties in the same way.
  const auto worth = [&](std::size_t candidate) {
    constexpr std::size_t kUnit = 1'000'000;
    constexpr std::size_t kDamping = 20;
    std::size_t total = 0;
    for (const std::size_t goal : goals_of_candidate_[candidate]) {
      if (times_met_[goal] < demand(goal)) total += kUnit / (goals_[goal].met_by.size() + kDamping);
    }
    return total;
  };
  take(*std::ranges::max_element(rarest->met_by, {}, worth), rarest->name);
}

void Selection::fill(const std::vector<SuiteStage>& stages) {
  const auto samples = std::ssize(choices_);
  for (const auto& [demands, most_cases] : stages) {
    const std::size_t full = std::min(kSuiteSize, choices_.size() + most_cases);
    std::size_t before = 0;
    do {
      before = choices_.size();
      for (const Demand& demand : demands) {
        if (choices_.size() < full) take_best_for(demand);
      }
    } while (choices_.size() > before);
  }
  std::ranges::stable_sort(
      choices_.begin() + samples, choices_.end(), {},
      [&](const Choice& choice) { return candidates_[choice.candidate].size; });
}

std::vector<NamedCase> Selection::cases(const Rules& rules) const {
  std::vector<NamedCase> cases(choices_.size());
  for_each_in_parallel(cases.size(), [&](std::size_t at) {
    const std::string input(candidates_[choices_[at].candidate].input);
    cases[at] = {fmt::format("{:02}-{}", at + 1, choices_[at].name), input,
                 as_printed(rules.answer(input, Method::reference))};
  });
  return cases;
}

}  // namespace gridjudge
