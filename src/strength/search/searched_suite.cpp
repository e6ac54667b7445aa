#include "strength/search/searched_suite.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <numeric>
#include <set>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "core/json/form.hpp"
#include "core/system/parallel.hpp"
#include "core/text/display.hpp"
#include "dataset/exported_name.hpp"
#include "strength/search/goal_survey.hpp"
#include "strength/selection.hpp"

namespace gridjudge {
namespace {

std::string as_file_name(std::string name) {
  constexpr std::size_t kLongestName = 60;
  std::ranges::replace_if(
      name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '-');
  return name.substr(0, kLongestName);
}

/// Anyone can read the cases of a library problem, so a suite gets variations in their place.
/// Returns a breeder that never comes back to one of those cases.
Breeder replace_published_cases(std::vector<Specimen>& pool, const Problem& problem,
                                const Breeder& breeder, std::uint64_t seed) {
  constexpr std::size_t kVariations = 6;
  Words published;
  for (const NamedCase& test : problem.contents.own_cases()) {
    if (!is_sample_name(test.name)) published.push_back(test.input);
  }
  const auto vary = [&](std::size_t at) {
    Random random(~seed, at);
    return breeder.vary(published[at / kVariations], random);
  };
  for (std::string& input : map_in_parallel(kVariations * published.size(), vary))
    pool.push_back({std::move(input)});
  std::set<std::string> unwanted(published.begin(), published.end());
  unwanted.insert("");
  std::erase_if(pool, [&](const Specimen& each) { return !unwanted.insert(each.input).second; });
  return {breeder.fresh, [&breeder, published](const std::string& text, Random& random) {
            std::string other = breeder.vary(text, random);
            if (std::ranges::count(published, other) > 0) other.clear();
            return other;
          }};
}

std::vector<Goal> surveyed_goals(const SolutionExaminer& examiner,
                                 const std::vector<Specimen>& pool,
                                 const std::vector<GoalFinding>& findings, double seconds) {
  const std::size_t faults = examiner.faults().size();
  std::vector<Goal> goals;
  for (std::size_t goal = 0; goal < findings.size(); ++goal) {
    goals.push_back({as_file_name(goal < faults ? "catches-" + examiner.faults()[goal].name
                                                : examiner.points()[goal - faults].name),
                     findings[goal].met_by});
    if (examiner.depends_on_the_machine(goal)) continue;
    // A goal that no case can meet would be tried on each that is taken, however costly. Only the
    // package's own wrong solutions are worth that.
    const bool is_wrong_solution = goal >= examiner.mutants() && goal < faults;
    const std::size_t of_its_kind = goal < faults ? faults : findings.size() - faults;
    double left = is_wrong_solution ? INFINITY : share_of_goal(seconds, of_its_kind);
    goals.back().is_also_met_by = [&, goal, left](std::size_t at) mutable {
      const double cost =
          examiner.may_meet(pool[at], goal) ? examiner.seconds_for(pool[at], goal) : 0;
      if (cost > left) return false;
      left -= cost;
      return examiner.meets(pool[at], goal);
    };
  }
  return goals;
}

/// Adds a goal for each trait, which the cases with the best score for that trait meet.
/// Returns the ranks of those traits.
std::vector<Trait::Rank> add_trait_goals(const std::vector<Specimen>& pool,
                                         std::vector<Goal>& goals) {
  constexpr std::array kRankNames{"record", "varied", "ending", "path", "magnitude", "heavy"};
  struct Best {
    Trait trait;
    std::vector<std::size_t> holders;
  };
  // The keys are hashes, so their order favours neither small nor large cases.
  std::map<std::uint64_t, Best> by_key;
  for (std::size_t at = 0; at < pool.size(); ++at) {
    for (const Trait& trait : pool[at].traits) {
      Best& best = by_key[trait.key];
      if (best.holders.empty() || trait.score > best.trait.score) best = {trait};
      if (trait.score == best.trait.score) best.holders.push_back(at);
    }
  }
  std::vector<Trait::Rank> ranks;
  for (auto& [key, best] : by_key) {
    ranks.push_back(best.trait.rank);
    goals.push_back({kRankNames[static_cast<int>(best.trait.rank)], std::move(best.holders)});
  }
  return ranks;
}

/// Adds two goals that no single case settles, and returns a stage that asks for many cases of
/// each. A suite whose answers are nearly all alike lets a program pass that only prints that
/// answer. And a program that is too slow is caught only by costly cases, of which it may be lucky
/// on a few.
SuiteStage add_mix_goals(const std::vector<Specimen>& pool, std::vector<Goal>& goals) {
  constexpr int kOtherAnswers = 24;
  constexpr std::size_t kCostlyCases = 8;
  std::map<std::string_view, int> times;
  for (const Specimen& specimen : pool) ++times[specimen.output];
  const auto times_of = [&](const Specimen& specimen) { return times[specimen.output]; };
  std::vector<std::size_t> others(pool.size());
  std::iota(others.begin(), others.end(), 0);
  std::vector<std::size_t> costly = others;
  const auto usual = std::ranges::max_element(pool, {}, times_of);
  std::erase_if(others, [&](std::size_t at) { return pool[at].output == usual->output; });
  std::ranges::stable_sort(costly, std::greater(),
                           [&](std::size_t at) { return pool[at].seconds; });
  const double cheapest = costly.empty() ? 0 : pool[costly.back()].seconds;
  costly.resize(std::min(costly.size(), kCostlyCases + kCostlyCases / 2));
  std::erase_if(costly, [&](std::size_t at) { return pool[at].seconds < 4 * cheapest; });

  const std::size_t first = goals.size();
  goals.push_back({"costly", std::move(costly)});
  goals.push_back({"other-answer", std::move(others)});
  return {{[first](std::size_t goal) { return goal == first ? static_cast<int>(kCostlyCases) : 0; },
           [first](std::size_t goal) { return goal == first + 1 ? kOtherAnswers : 0; }}};
}

std::vector<SuiteStage> stages_for(const std::vector<GoalFinding>& findings, std::size_t faults,
                                   const std::vector<Trait::Rank>& ranks, SuiteStage mix) {
  using enum Trait::Rank;
  std::vector<SuiteStage> stages;
  // The survey stopped early for a goal that many cases meet, so it knows few of them. Such a goal
  // comes after the rare ones, whose cases mostly meet it too.
  const auto add_surveyed = [&](int catches) {
    for (const std::size_t one_in : {100, 10, 1}) {
      const Demand demand = [&findings, faults, one_in, catches](std::size_t goal) {
        if (goal >= findings.size()) return 0;
        const bool is_rare = findings[goal].met_by.size() * one_in <= findings[goal].tried;
        if (!is_rare && one_in > 1) return 0;
        return goal < faults ? catches : 1;
      };
      stages.push_back({{demand}});
    }
  };
  const auto add_traits = [&](std::initializer_list<Trait::Rank> turns, int times) {
    SuiteStage& stage = stages.emplace_back();
    for (const Trait::Rank rank : turns) {
      stage.demands.emplace_back([&findings, &ranks, rank, times](std::size_t goal) {
        const std::size_t trait = goal - findings.size();
        return trait < ranks.size() && ranks[trait] == rank ? times : 0;
      });
    }
  };
  add_surveyed(1);
  stages.push_back(std::move(mix));
  add_traits({record}, 1);
  add_surveyed(kCatchesWanted);
  // The other ranks take turns, because any one of them could fill the suite with cases of one
  // sort.
  for (int times = 1; times <= static_cast<int>(kSuiteSize); ++times)
    add_traits({variety, ending, path, variety, ending, magnitude, niche}, times);
  return stages;
}

void take_samples(Selection& selection, const Problem& problem, const std::vector<Specimen>& pool) {
  constexpr std::size_t kMostSamples = 12;
  std::set<std::string> taken;
  for (const NamedCase& sample : problem.contents.samples()) {
    const auto place = std::ranges::find(pool, sample.input, &Specimen::input);
    if (place != pool.end() && taken.size() < kMostSamples && taken.insert(sample.input).second)
      selection.take(place - pool.begin(), fmt::format("sample-{}", taken.size()));
  }
}

}  // namespace

Suite select_suite(const Problem& problem, const SolutionExaminer& examiner, const Breeder& breeder,
                   std::vector<Specimen> pool, std::uint64_t seed, double seconds) {
  const Breeder discreet =
      problem.is_in_library ? replace_published_cases(pool, problem, breeder, seed) : breeder;
  for_each_in_parallel(pool.size(), [&](std::size_t at) {
    if (!examiner.can_use(pool[at])) pool[at] = examiner.measure_or_drop(std::move(pool[at].input));
  });
  std::erase_if(pool, [](const Specimen& specimen) { return specimen.was_dropped(); });
  const std::vector<GoalFinding> findings = survey_goals(examiner, discreet, pool, seed, seconds);
  Suite suite{.pool_size = pool.size(),
              .faults = examiner.faults().size(),
              .points = examiner.points().size()};

  std::vector<Selection::Candidate> candidates(pool.size());
  for (std::size_t at = 0; at < pool.size(); ++at)
    candidates[at] = {pool[at].input, pool[at].input.size()};
  std::vector<Goal> goals = surveyed_goals(examiner, pool, findings, seconds);
  const std::vector<Trait::Rank> ranks = add_trait_goals(pool, goals);
  SuiteStage mix = add_mix_goals(pool, goals);
  Selection selection(std::move(candidates), std::move(goals));
  take_samples(selection, problem, pool);
  selection.fill(stages_for(findings, suite.faults, ranks, std::move(mix)));
  suite.cases = selection.cases(problem.rules);

  // A program that is too slow had no say in the choice, and is tried only now. The costliest cases
  // are the likeliest to catch it.
  std::vector<Selection::Choice> by_cost = selection.choices();
  std::ranges::stable_sort(by_cost, std::greater(),
                           [&](const auto& choice) { return pool[choice.candidate].seconds; });
  const std::size_t untried = examiner.searches_with_probes() ? 0 : examiner.mutants();
  for (std::size_t goal = untried; goal < examiner.goals(); ++goal) {
    const auto meets = [&](const auto& choice) {
      return examiner.meets(pool[choice.candidate], goal);
    };
    if (examiner.depends_on_the_machine(goal) ? std::ranges::any_of(by_cost, meets)
                                              : selection.times_met(goal) > 0)
      continue;
    goal < suite.faults ? suite.missed.push_back(examiner.faults()[goal])
                        : suite.unreached.push_back(examiner.points()[goal - suite.faults]);
  }
  suite.faults -= untried;
  return suite;
}

void fields_of(JsonForm& form, Suite& suite) {
  form.field("pool_size", suite.pool_size);
  form.field("faults", suite.faults);
  form.field("points", suite.points);
  form.field("missed", suite.missed);
  form.field("unreached", suite.unreached);
}

Words texts_of(const Suite& suite) {
  Words texts{json::serialize(JsonForm::write(suite))};
  for (const auto& [name, input, answer] : suite.cases)
    texts.insert(texts.end(), {name, input, answer});
  return texts;
}

Suite suite_from(const Words& texts) {
  Suite suite;
  const json::value notes = json::parse(to_valid_utf8(texts.at(0)));
  JsonForm::read(JsonField(notes, "the cache"), suite);
  for (std::size_t at = 1; at + 2 < texts.size(); at += 3)
    suite.cases.push_back({texts[at], texts[at + 1], texts[at + 2]});
  return suite;
}

}  // namespace gridjudge
