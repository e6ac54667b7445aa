#include "strength/pool.hpp"

#include <algorithm>
#include <functional>
#include <unordered_set>

#include <oneapi/tbb/parallel_for.h>

#include "core/hash.hpp"
#include "problem/case_supply.hpp"
#include "problem/problem.hpp"

namespace gridjudge {
namespace {

// All bounds are counts and none is a time, so that every machine draws the same pool.
constexpr std::size_t kCasesOfARecipe = 5;
constexpr std::size_t kDirectedCases = 1200;
constexpr std::size_t kSearchBatch = 500;
constexpr std::size_t kSearchLimit = 40'000;
/// With a few cases to choose from, one can be found that serves other ends too.
constexpr int kEnoughChoice = 3;

std::vector<Recipe> pool_recipes(const Problem& problem) {
  std::vector<Recipe> recipes;
  for (const Profile& profile : problem.generator().profiles()) {
    recipes.push_back({.profile = std::string(profile.name)});
  }
  for (const int answer : problem.analyst().boundary_answers())
    recipes.push_back({.answer = answer});
  return recipes;
}

/// Empty if the generator's bounded search fails; the suite reports whatever it then lacks.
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

class PoolBuilder {
 public:
  explicit PoolBuilder(const Problem& problem) : problem_(problem) {
    for (const NamedCase& sample : problem.contents.samples())
      seen_.insert(hash_bytes(sample.input));
  }

  /// Adds, in order, those of `count` cases that `make` does not leave empty.
  void add(std::size_t count, const std::function<std::string(std::size_t)>& make) {
    std::vector<Candidate> batch(count);
    tbb::parallel_for(std::size_t{0}, count, [&](std::size_t at) {
      std::string input = make(at);
      if (!input.empty()) batch[at] = examine_candidate(problem_, std::move(input));
    });
    for (Candidate& candidate : batch) {
      if (candidate.input.empty() || !seen_.insert(hash_bytes(candidate.input)).second) continue;
      pool_.push_back(std::move(candidate));
    }
  }

  Checklist scarce() const {
    return {scarce_among(&Checklist::faults), scarce_among(&Checklist::points)};
  }

  std::vector<Candidate> take() { return std::move(pool_); }

 private:
  std::vector<bool> scarce_among(std::vector<bool> Checklist::*marks) const {
    std::vector<bool> scarce = problem_.analyst().checklist(true).*marks;
    for (std::size_t at = 0; at < scarce.size(); ++at) {
      const auto has_it = [&](const Candidate& each) -> bool { return (each.found.*marks)[at]; };
      if (std::ranges::count_if(pool_, has_it) >= kEnoughChoice) scarce[at] = false;
    }
    return scarce;
  }

  const Problem& problem_;
  std::unordered_set<std::uint64_t> seen_;
  std::vector<Candidate> pool_;
};

}  // namespace

Candidate examine_candidate(const Problem& problem, std::string input) {
  // The reference answers here, and `run` checks a suite with the engine.
  std::string answer = problem.rules.answer(input, Method::reference);
  Checklist found = problem.analyst().examine(input, problem.analyst().checklist(true));
  return {std::move(input), std::move(answer), std::move(found)};
}

std::vector<Candidate> draw_pool(const Problem& problem, std::uint64_t seed) {
  const CaseSupply supply(problem, seed);
  PoolBuilder pool(problem);
  const std::vector<Recipe> recipes = pool_recipes(problem);
  pool.add(recipes.size() * kCasesOfARecipe, [&](std::size_t at) {
    return generated_case(supply, recipes[at % recipes.size()], at / recipes.size());
  });
  pool.add(kDirectedCases, [&](std::size_t at) { return supply.directed(at); });

  for (std::size_t first = kDirectedCases; first < kSearchLimit; first += kSearchBatch) {
    const Checklist scarce = pool.scarce();
    if (!has_a_mark(scarce)) break;
    pool.add(kSearchBatch, [&](std::size_t at) {
      std::string input = supply.directed(first + at);
      return has_a_mark(problem.analyst().examine(input, scarce)) ? input : "";
    });
  }
  return pool.take();
}

}  // namespace gridjudge
