#include "strength/suite.hpp"

#include <algorithm>
#include <set>

#include "core/system/parallel.hpp"
#include "problem/case_supply.hpp"
#include "strength/selection.hpp"

namespace gridjudge {
namespace {

// All bounds are counts and none is a time, so that every machine draws the same pool.
constexpr std::size_t kCasesOfARecipe = 5;
constexpr std::size_t kDirectedCases = 1200;
constexpr std::size_t kSearchBatch = 500;
constexpr std::size_t kSearchLimit = 40'000;

struct PoolCase {
  std::string input;
  int length_of_game = 0;  ///< The answer, or 0 where that is no number.
  Checklist found;

  /// True if a person can follow the game by hand.
  bool is_small() const { return input.size() <= 100 && length_of_game <= 30; }
};

PoolCase examined_case(const Problem& problem, const std::string& input) {
  return {input, parse_number<int>(problem.rules.answer(input, Method::reference)).value_or(0),
          problem.analyst().examine(input, problem.analyst().checklist(true))};
}

std::vector<Recipe> pool_recipes(const Problem& problem) {
  std::vector<Recipe> recipes;
  for (const Profile& profile : problem.generator().profiles()) {
    recipes.push_back({.profile = std::string(profile.name)});
  }
  for (const int answer : problem.analyst().boundary_answers())
    recipes.push_back({.answer = answer});
  return recipes;
}

/// Empty if the generator gives up. The suite then reports any goal that it lacks a case for.
std::string generated_case(const CaseSupply& supply, const Recipe& recipe, std::uint64_t number) {
  try {
    return supply.generated(recipe, number);
  } catch (const UsageError&) {
    return "";
  }
}

bool has_a_mark(const Checklist& list) {
  return std::ranges::count(list.faults, true) + std::ranges::count(list.points, true) > 0;
}

/// The faults and points that too few cases meet. With a few to choose from, the selection can
/// find one that serves other goals too.
Checklist scarce_in(const std::vector<PoolCase>& pool, const Analyst& analyst) {
  constexpr int kEnoughChoice = 3;
  Checklist scarce = analyst.checklist(true);
  for (const auto marks : {&Checklist::faults, &Checklist::points}) {
    for (std::size_t at = 0; at < (scarce.*marks).size(); ++at) {
      const auto has_it = [&](const PoolCase& each) -> bool { return (each.found.*marks)[at]; };
      (scarce.*marks)[at] = std::ranges::count_if(pool, has_it) < kEnoughChoice;
    }
  }
  return scarce;
}

/// Distinct cases from every profile, every boundary answer and the analyst's directed supply. That
/// supply is then searched, within a bound, for whatever fault or point is still scarce.
std::vector<PoolCase> draw_pool(const Problem& problem, std::uint64_t seed) {
  std::vector<PoolCase> pool;
  std::set<std::string> unwanted{""};
  for (const NamedCase& sample : problem.contents.samples()) unwanted.insert(sample.input);
  const auto add = [&](std::size_t count, const std::function<std::string(std::size_t)>& make) {
    const auto examine = [&](std::size_t at) {
      const std::string input = make(at);
      return input.empty() ? PoolCase() : examined_case(problem, input);
    };
    for (PoolCase& made : map_in_parallel(count, examine)) {
      if (unwanted.insert(made.input).second) pool.push_back(std::move(made));
    }
  };

  const CaseSupply supply(problem, seed);
  const std::vector<Recipe> recipes = pool_recipes(problem);
  add(recipes.size() * kCasesOfARecipe, [&](std::size_t at) {
    return generated_case(supply, recipes[at % recipes.size()], at / recipes.size());
  });
  add(kDirectedCases, [&](std::size_t at) { return supply.directed(at); });
  for (std::size_t first = kDirectedCases; first < kSearchLimit; first += kSearchBatch) {
    const Checklist scarce = scarce_in(pool, problem.analyst());
    if (!has_a_mark(scarce)) break;
    add(kSearchBatch, [&](std::size_t at) {
      std::string input = supply.directed(first + at);
      return has_a_mark(problem.analyst().examine(input, scarce)) ? input : "";
    });
  }
  return pool;
}

/// The goals are to reach each point, to catch each fault, and to catch each with a small case.
std::vector<Goal> goals_of(const Analyst& analyst, const std::vector<PoolCase>& pool) {
  std::vector<Goal> goals;
  const auto add = [&](std::string name, const std::function<bool(const PoolCase&)>& meets) {
    goals.push_back({std::move(name)});
    for (std::size_t at = 0; at < pool.size(); ++at) {
      if (meets(pool[at])) goals.back().met_by.push_back(at);
    }
  };
  for (std::size_t at = 0; at < analyst.points().size(); ++at)
    add(analyst.points()[at].name, [&](const PoolCase& each) { return each.found.points[at]; });
  for (const bool any_size : {true, false}) {
    for (std::size_t at = 0; at < analyst.faults().size(); ++at) {
      add("catches-" + analyst.faults()[at].name, [&](const PoolCase& each) {
        return each.found.faults[at] && (any_size || each.is_small());
      });
    }
  }
  return goals;
}

Suite select_from(std::vector<PoolCase> pool, const Problem& problem) {
  constexpr std::size_t kSmallCases = 6;
  Suite suite{.pool_size = pool.size(),
              .faults = problem.analyst().faults().size(),
              .points = problem.analyst().points().size()};
  std::ranges::stable_sort(pool, {}, [](const PoolCase& each) {
    return std::tuple(!each.is_small(), each.input.size(), each.length_of_game);
  });
  const std::vector<NamedCase>& samples = problem.contents.samples();
  for (const NamedCase& sample : samples) pool.push_back(examined_case(problem, sample.input));
  std::vector<Selection::Candidate> candidates(pool.size());
  for (std::size_t at = 0; at < pool.size(); ++at) candidates[at] = {pool[at].input, at};
  const std::vector<Goal> goals = goals_of(problem.analyst(), pool);
  Selection selection(std::move(candidates), goals);
  for (std::size_t at = 0; at < samples.size(); ++at)
    selection.take(suite.pool_size + at, samples[at].name);

  const auto demand = [&](int extra, int small_catches) -> Demand {
    return [&suite, extra, small_catches](std::size_t goal) {
      if (goal < suite.points) return 1 + extra;
      return goal < suite.points + suite.faults ? kCatchesWanted + extra : small_catches;
    };
  };
  // What a suite promises comes first, and then a few small cases. Any room that is left goes to
  // meeting every goal once more, since a second case differs in ways that nobody has listed.
  const Demand promise = demand(0, 0);
  std::vector<SuiteStage> stages{{{promise}}, {{demand(0, 1)}, kSmallCases}};
  for (int extra = 1; extra <= static_cast<int>(kSuiteSize); ++extra)
    stages.push_back({{demand(extra, 0)}});
  selection.fill(stages);

  suite.cases = selection.cases(problem.rules);
  for (std::size_t goal = 0; goal < goals.size(); ++goal) {
    if (selection.times_met(goal) < promise(goal)) suite.shortfalls.push_back(goals[goal].name);
  }
  return suite;
}

}  // namespace

Suite build_suite(const Problem& problem, std::uint64_t seed) {
  constexpr std::uint64_t kMostPools = 8;
  std::vector<PoolCase> pool = draw_pool(problem, seed);
  Suite suite = select_from(pool, problem);
  // Now and then a pool lacks a rare case, or it would take too many of its cases to meet every
  // goal.
  for (std::uint64_t drawn = 1; drawn < kMostPools && !suite.shortfalls.empty(); ++drawn) {
    for (PoolCase& more : draw_pool(problem, Random(seed, drawn).next())) {
      if (std::ranges::count(pool, more.input, &PoolCase::input) == 0)
        pool.push_back(std::move(more));
    }
    suite = select_from(pool, problem);
  }
  return suite;
}

}  // namespace gridjudge
