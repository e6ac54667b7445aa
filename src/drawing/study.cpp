#include "drawing/study.hpp"

#include <algorithm>
#include <numeric>

#include "core/system/parallel.hpp"
#include "core/system/work_clock.hpp"

namespace gridjudge::drawing {
namespace {

using grammar::Scale;

constexpr Integer kValuesOfATrial = 3000;

/// Small cases, of which the sites and loops can be learnt even where they are rejected.
void add_small_draws(const Write& write, const std::vector<SitePlan>& sites, std::uint64_t seed,
                     std::vector<SharedTrace>& traces) {
  constexpr std::size_t kDraws = 16;
  constexpr int kAttempts = 12;
  const auto draw = [&](std::size_t number) {
    Random random(seed, number);
    // Until the sizes are known, any number may be one, so all are kept small.
    const Plan plan{.scale = number % 2 == 0 ? Scale::tiny : Scale::small,
                    .is_uniform = true,
                    .window = number % 2 == 0 ? 3 : 6,
                    .most_values = 4 * kValuesOfATrial,
                    .sites = sites};
    return write_with_retries(write, plan, kAttempts, random);
  };
  std::ranges::move(map_in_parallel(kDraws, draw), std::back_inserter(traces));
}

/// How many times as long as usual the validator takes for next to nothing, as where it first fills
/// large arrays. Mostly that is 1.
double slowness_of(const Write& write) {
  constexpr double kUsualSeconds = 0.002;
  const auto write_least = [&] {
    write({.seeds = {{0, 0}}, .scale = Scale::least, .window = 0, .most_values = 10});
  };
  const WorkClock clock;
  write_least();
  return Cost{kUsualSeconds, clock.seconds()}.confirmed_seconds(write_least) / kUsualSeconds;
}

/// Climbs towards laws under which cases are valid, a law at a time. Each set of laws is tried on
/// the same few draws, which are too large to be valid by luck.
class LawSearch {
 public:
  LawSearch(const Write& write, Structure& structure, Integer& runs_left)
      : write_(write), structure_(structure), runs_left_(runs_left), sites_(structure.sites) {}

  void run() && {
    constexpr int kMostLaws = 6;
    Results results = try_all(sites_);
    std::vector<SitePlan> best = sites_;
    int most_valid = valid_in(results);
    for (int laws = 0;
         laws < kMostLaws && most_valid < kEnoughValid && runs_left_ > 0 && improve(results);
         ++laws) {
      if (valid_in(results) <= most_valid) continue;
      most_valid = valid_in(results);
      best = sites_;
    }
    // A law that only seemed to help would narrow the cases for nothing.
    for (SitePlan& site : best) {
      const int laws = std::exchange(site.laws, 0);
      if (laws != 0 && valid_in(try_all(best)) < most_valid) site.laws = laws;
    }
    structure_.sites = std::move(best);
    structure_.reliability = most_valid == 0            ? Reliability::none
                             : most_valid < kTrials / 2 ? Reliability::low
                                                        : Reliability::high;
  }

 private:
  static constexpr int kTrials = 12;
  /// What fails less often than this is cheaper to draw again than to learn.
  static constexpr int kEnoughValid = 11;

  /// How far a draw got. A later line of the validator counts as further.
  using Reach = std::tuple<bool, Integer, unsigned>;
  using Results = std::deque<Reach>;

  static int valid_in(const Results& results) {
    return std::ranges::count(results, true, [](const Reach& reach) { return std::get<0>(reach); });
  }

  Reach try_one(std::vector<SitePlan> sites, std::size_t trial) const {
    // Sizes often bound each other, so their proportions differ from trial to trial.
    Random random(0, trial);
    for (SitePlan& site : sites) site.cap = random.pick(std::array{2, 7, 8, 12, 20, 24});
    const SharedTrace trace = write_({.seeds = {{0, random.next()}},
                                      .scale = Scale::largest,
                                      .is_uniform = trial % 4 == 0,
                                      .window = trial % 3 == 0 ? 10 : kUnbounded,
                                      .most_values = 8 * kValuesOfATrial,
                                      .sites = std::move(sites)});
    return trace->is_accepted() ? Reach(true, 0, 0) : Reach(false, trace->values, trace->line);
  }

  Results try_all(const std::vector<SitePlan>& sites) const {
    return map_in_parallel(kTrials, [&](std::size_t trial) { return try_one(sites, trial); });
  }

  /// The simplest first.
  std::vector<int> laws_to_try(int site) const {
    const Sort sort = structure_.flow.sites()[site].sort;
    if (sort == Sort::word) return {kDistinct, kKnownLetters, kKnownWords};
    if (sort != Sort::number) return {};
    std::vector<int> laws;
    for (const int back : {0, kTwoBack}) {
      for (const int order : {kAtLeastPrevious, kAtMostPrevious}) {
        if (site > (back == 0 ? 0 : 1))
          laws.insert(laws.end(), {back | order, back | order | kUnlikePrevious});
      }
    }
    laws.push_back(kUnlikePrevious);
    if (structure_.flow.loop_of(site) == Flow::kNoLoop) return laws;
    laws.insert(laws.end(), {kNewPair, kDistinct, kRising, kRising | kDistinct, kFalling,
                             kFalling | kDistinct, kParents, kSharesBound});
    if (sites_[site].outer_counter != kNoSite) laws.push_back(kSymmetric);
    if (site + 1 < std::ssize(sites_) && structure_.flow.sites()[site + 1].sort == Sort::number)
      laws.insert(laws.begin(), {kEdges, kEdges | kSmallerEndFirst});
    return laws;
  }

  /// Each is a site, with how it would be with one more law.
  std::vector<std::pair<int, SitePlan>> changes_to_try() const {
    const auto most_changes = static_cast<std::size_t>(std::min<Integer>(160, runs_left_ / 2));
    const std::vector<Call>& calls = structure_.flow.sites();
    std::vector<std::pair<int, SitePlan>> changes;
    for (int site = 0; site < std::ssize(sites_) && changes.size() < most_changes; ++site) {
      const bool lacks_length =
          calls[site].sort == Sort::word && sites_[site].length_counter == kNoSite;
      for (int number = site - 1; lacks_length && number >= 0; --number) {
        if (calls[number].sort == Sort::number)
          changes.emplace_back(site, sites_[site]).second.length_counter = number;
      }
      for (const int laws : laws_to_try(site)) {
        if ((sites_[site].laws & laws) != laws)
          changes.emplace_back(site, sites_[site]).second.laws |= laws;
      }
    }
    return changes;
  }

  /// Adds the law that helps most, if any does.
  bool improve(Results& results) {
    const std::vector<std::pair<int, SitePlan>> candidates = changes_to_try();
    const auto with = [&](std::size_t candidate) {
      const auto& [site, changed] = candidates[candidate];
      std::vector<SitePlan> sites = sites_;
      sites[site] = changed;
      if (changed.length_counter != kNoSite) sites[changed.length_counter].is_size = true;
      return sites;
    };
    // Only a law that helps one of the rejected draws that got furthest is tried on all.
    std::vector<std::size_t> rejected(kTrials);
    std::iota(rejected.begin(), rejected.end(), 0);
    std::ranges::stable_sort(rejected, std::greater(), [&](std::size_t at) { return results[at]; });
    rejected.erase(rejected.begin(), rejected.begin() + valid_in(results));
    if (rejected.size() > 2) rejected = {rejected[0], rejected[rejected.size() / 2]};
    const auto tried = map_in_parallel(candidates.size(), [&](std::size_t candidate) {
      const auto is_helped = [&](std::size_t trial) {
        return try_one(with(candidate), trial) > results[trial];
      };
      return std::ranges::any_of(rejected, is_helped) ? try_all(with(candidate)) : results;
    });
    for (const Results& other : tried) runs_left_ -= other == results ? 2 : kTrials;
    const auto gain = [&](const Results& other) {
      int further = 0;
      for (int at = 0; at < kTrials; ++at)
        further += other[at] > results[at] ? 1 : other[at] < results[at] ? -1 : 0;
      return further + 2 * (valid_in(other) - valid_in(results));
    };
    const auto best = std::ranges::max_element(tried, {}, gain);
    if (best == tried.end() || gain(*best) < 2) return false;
    sites_ = with(best - tried.begin());
    results = *best;
    return true;
  }

  const Write& write_;
  Structure& structure_;
  Integer& runs_left_;
  std::vector<SitePlan> sites_;
};

}  // namespace

SharedTrace write_with_retries(const Write& write, Plan plan, int attempts, Random& random) {
  plan.seeds = {{0, random.next()}};
  SharedTrace trace = write(plan);
  Integer furthest = 0;
  Integer end = 1;
  for (; attempts > 1 && !trace->is_accepted(); --attempts) {
    end = trace->values > furthest ? 2 : 2 * std::min(end, kValuesOfATrial);
    const bool starts_anew = end > trace->values || trace->outcome == Trace::Outcome::too_large;
    furthest = starts_anew ? 0 : std::max(furthest, trace->values);
    const Integer from = starts_anew ? 0 : trace->values - end;
    std::erase_if(plan.seeds, [&](const Reseeding& each) { return each.from >= from; });
    plan.seeds.push_back({from, random.next()});
    trace = write(plan);
  }
  return trace;
}

Structure study(const Write& write, std::vector<SharedTrace> examples, const Words& known_words) {
  const auto structure_so_far = [&] {
    Structure structure(examples);
    for (SitePlan& site : structure.sites) {
      if (site.words.empty()) site.words = known_words;
    }
    return structure;
  };
  // Where no laws help, the search for them must still end soon.
  constexpr Integer kMostRuns = 1500;
  auto runs_left = static_cast<Integer>(kMostRuns / slowness_of(write));
  const auto learn_laws = [&](Structure structure) {
    LawSearch(write, structure, runs_left).run();
    return structure;
  };
  add_small_draws(write, structure_so_far().sites, 1, examples);
  // With its laws, a validator gets further, and may show sites and loops that were not seen yet.
  constexpr int kMostRounds = 3;
  Structure structure = learn_laws(structure_so_far());
  for (int round = 2; round <= kMostRounds; ++round) {
    add_small_draws(write, structure.sites, round, examples);
    Structure fuller = structure_so_far();
    const auto outline = [](const SitePlan& site) {
      return std::tie(site.key, site.is_size, site.counter, site.length_counter, site.once,
                      site.ending.kind);
    };
    if (std::ranges::equal(fuller.sites, structure.sites, {}, outline, outline) || runs_left <= 0)
      break;
    structure = learn_laws(std::move(fuller));
  }
  return structure;
}

}  // namespace gridjudge::drawing
