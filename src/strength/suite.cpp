#include "strength/suite.hpp"

#include <algorithm>

#include "problem/problem.hpp"
#include "strength/pool.hpp"
#include "strength/selection.hpp"

namespace gridjudge {
namespace {

/// At most this many cases are added only because a person can follow them.
constexpr std::size_t kSmallCases = 6;

/// A simulation's answer is the length of its game. Any other answer counts as none.
int length_of_game(const Candidate& candidate) {
  return parse_number<int>(candidate.answer).value_or(0);
}

bool is_small(const Candidate& candidate) {
  return candidate.input.size() <= 100 && length_of_game(candidate) <= 30;
}

bool is_smaller(const Candidate& left, const Candidate& right) {
  return std::tuple(!is_small(left), left.input.size(), length_of_game(left)) <
         std::tuple(!is_small(right), right.input.size(), length_of_game(right));
}

/// Numbers the goals: to reach each point, to catch each fault, and to catch it with a small case.
class SuiteGoals {
 public:
  explicit SuiteGoals(const Analyst& analyst) : analyst_(analyst) {}

  std::size_t count() const { return points() + 2 * faults(); }

  std::vector<std::size_t> met_by(const Candidate& candidate) const {
    std::vector<std::size_t> goals;
    for (std::size_t point = 0; point < points(); ++point) {
      if (candidate.found.points[point]) goals.push_back(point);
    }
    for (std::size_t fault = 0; fault < faults(); ++fault) {
      if (!candidate.found.faults[fault]) continue;
      goals.push_back(points() + fault);
      if (is_small(candidate)) goals.push_back(points() + faults() + fault);
    }
    return goals;
  }

  /// How often each goal is to be met: as often as a suite promises, and `extra` times more.
  std::vector<int> demands(int extra, bool small_cases) const {
    std::vector<int> demands(points(), 1 + extra);
    demands.resize(points() + faults(), kCatchesWanted + extra);
    demands.resize(count(), small_cases ? 1 : 0);
    return demands;
  }

  std::string name(std::size_t goal) const {
    if (goal < points()) return analyst_.points()[goal].name;
    return fmt::format("catches-{}", analyst_.faults()[(goal - points()) % faults()].name);
  }

 private:
  std::size_t points() const { return analyst_.points().size(); }
  std::size_t faults() const { return analyst_.faults().size(); }

  const Analyst& analyst_;
};

/// First the promise; then small cases; then, while there is room, every goal once more, the
/// rarest first, since a second case differs from the first in ways that nobody listed.
std::vector<Selection::Choice> fill_suite(Selection& selection, const SuiteGoals& goals,
                                          std::size_t room) {
  std::vector<Selection::Choice> choices;
  const auto fill_up_to = [&](std::size_t size, const std::vector<int>& demands) {
    while (choices.size() < std::min(size, room)) {
      const auto choice = selection.choose(demands);
      if (!choice) return;
      choices.push_back(*choice);
    }
  };
  fill_up_to(room, goals.demands(0, false));
  fill_up_to(choices.size() + kSmallCases, goals.demands(0, true));
  for (int extra = 1; extra <= static_cast<int>(room); ++extra) {
    fill_up_to(room, goals.demands(extra, false));
  }
  return choices;
}

Suite select_from(std::vector<Candidate> pool, const Problem& problem) {
  const SuiteGoals goals(problem.analyst());
  std::ranges::stable_sort(pool, is_smaller);
  Suite suite{.pool_size = pool.size(),
              .faults = problem.analyst().faults().size(),
              .points = problem.analyst().points().size()};
  const auto append = [&](std::string_view purpose, const Candidate& candidate) {
    suite.cases.push_back({fmt::format("{:02}-{}", suite.cases.size() + 1, purpose),
                           candidate.input, candidate.answer + '\n'});
  };
  for (const NamedCase& sample : problem.contents.samples()) {
    append(sample.name, pool.emplace_back(examine_candidate(problem, sample.input)));
  }

  std::vector<std::vector<std::size_t>> goals_met;
  goals_met.reserve(pool.size());
  for (const Candidate& candidate : pool) goals_met.push_back(goals.met_by(candidate));
  Selection selection(goals.count(), std::move(goals_met));
  for (std::size_t sample = suite.pool_size; sample < pool.size(); ++sample) selection.take(sample);

  auto choices = fill_suite(selection, goals, kSuiteSize - suite.cases.size());
  std::ranges::sort(choices, {}, &Selection::Choice::candidate);
  for (const auto& [candidate, goal] : choices) append(goals.name(goal), pool[candidate]);

  const std::vector<int> promise = goals.demands(0, false);
  for (std::size_t goal = 0; goal < promise.size(); ++goal) {
    if (selection.times_met(goal) < promise[goal]) suite.shortfalls.push_back(goals.name(goal));
  }
  return suite;
}

}  // namespace

Suite build_suite(const Problem& problem, std::uint64_t seed) {
  constexpr std::uint64_t kMostPools = 8;
  std::vector<Candidate> pool = draw_pool(problem, seed);
  Suite suite = select_from(pool, problem);
  // Now and then a pool lacks a rare case, or its cases meet every goal only if there are too many.
  for (std::uint64_t drawn = 1; drawn < kMostPools && !suite.shortfalls.empty(); ++drawn) {
    for (Candidate& candidate : draw_pool(problem, Random(seed, drawn).next())) {
      if (std::ranges::count(pool, candidate.input, &Candidate::input) == 0)
        pool.push_back(std::move(candidate));
    }
    suite = select_from(pool, problem);
  }
  return suite;
}

}  // namespace gridjudge
