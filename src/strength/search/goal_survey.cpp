#include "strength/search/goal_survey.hpp"

#include <algorithm>
#include <numeric>

#include "core/system/parallel.hpp"
#include "core/system/progress.hpp"
#include "core/system/work_clock.hpp"

namespace gridjudge {
namespace {

constexpr std::size_t kEnoughCases = 6;

/// A random order in which cheap cases tend to come first. Cases that hold a record are moved
/// forward, because they catch the mutants that fail only on large values or long runs.
std::vector<std::size_t> order_of_trial(const std::vector<Specimen>& pool, Random& random) {
  std::map<std::uint64_t, std::pair<std::int64_t, std::size_t>> records;
  for (std::size_t at = 0; at < pool.size(); ++at) {
    for (const Trait& trait : pool[at].traits) {
      if (trait.rank != Trait::Rank::record) continue;
      auto& best = records.try_emplace(trait.key, trait.score, at).first->second;
      if (trait.score > best.first) best = {trait.score, at};
    }
  }
  std::vector<double> delays(pool.size());
  for (std::size_t at = 0; at < pool.size(); ++at)
    delays[at] = random.between(1, 1000) * pool[at].seconds;
  std::vector<bool> is_holder(pool.size());
  for (const auto& record : records) is_holder[record.second.second] = true;
  std::vector<std::size_t> order(pool.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(
      order, {}, [&](std::size_t at) { return is_holder[at] ? delays[at] / 10 : delays[at]; });
  return order;
}

class GoalSurvey {
 public:
  GoalSurvey(const SolutionExaminer& examiner, std::vector<Specimen>& pool, std::uint64_t seed,
             double seconds)
      : examiner_(examiner),
        pool_(pool),
        seed_(seed),
        seconds_(seconds),
        findings_(examiner.goals()) {}

  std::vector<GoalFinding> run(const Breeder& breeder) && {
    try_pool();
    try_variations(breeder);
    return std::move(findings_);
  }

 private:
  void try_pool() {
    Random random(seed_);
    const std::vector<std::size_t> order = order_of_trial(pool_, random);
    std::vector<std::size_t> next(findings_.size());
    const auto is_open = [&](std::size_t goal) {
      return next[goal] < order.size() && findings_[goal].met_by.size() < kEnoughCases;
    };
    // The goals advance in rounds, so that each has had its share when the budget runs out.
    for (std::size_t few = 2; spent_.seconds() < seconds_ * 3 / 4;
         few = std::min<std::size_t>(few + 1, 16)) {
      const std::vector<std::size_t> open = goals_where(is_open);
      if (open.empty()) return;
      const double dearest = dearest_run(open.size());
      spend_on_each(open.size(), [&](std::size_t at) {
        const std::size_t goal = open[at];
        double seconds = 0;
        for (std::size_t runs = 0; runs < few && seconds < dearest / 2 &&
                                   next[goal] < order.size() && (seconds == 0 || is_open(goal));) {
          const std::size_t candidate = order[next[goal]++];
          ++findings_[goal].tried;
          if (!examiner_.may_meet(pool_[candidate], goal)) continue;
          const double cost = examiner_.seconds_for(pool_[candidate], goal);
          if (goal < examiner_.mutants() && cost > dearest) continue;
          seconds += cost;
          runs += seconds > 0 ? 1 : 0;
          if (examiner_.meets(pool_[candidate], goal)) findings_[goal].met_by.push_back(candidate);
        }
        return seconds;
      });
    }
  }

  void try_variations(const Breeder& breeder) {
    constexpr std::uint64_t kMostRounds = 40;
    constexpr int kTriesARound = 16;
    // A stretch that turns out invalid has cost about as much as making the largest case.
    double vain_stretch = 0;
    for (const Specimen& each : pool_)
      vain_stretch = std::max(vain_stretch, examiner_.seconds_to_breed(each));
    for (std::uint64_t round = 0;
         round < kMostRounds && spent_.seconds() < seconds_ && !pool_.empty(); ++round) {
      const std::vector<std::size_t> open =
          goals_where([&](std::size_t goal) { return findings_[goal].met_by.empty(); });
      const double dearest = dearest_run(open.size());
      std::vector<std::optional<Specimen>> found(open.size());
      spend_on_each(open.size(), [&](std::size_t at) {
        Random random(seed_ + round + 1, open[at]);
        double seconds = 0;
        for (int tries = 0; tries < kTriesARound && !found[at] && seconds < seconds_ / 200;
             ++tries) {
          std::string input = examiner_.stretch_for(open[at], pool_, random);
          if (input.empty() && examiner_.needs_most_rounds(open[at])) seconds += vain_stretch;
          if (const Specimen* const parent =
                  input.empty() ? parent_for(open[at], dearest, random) : nullptr)
            input = breeder.vary(parent->input, random);
          if (input.empty()) continue;
          Specimen child = examiner_.measure_or_drop(std::move(input));
          seconds += examiner_.seconds_to_breed(child) + child.seconds;
          if (child.was_dropped()) continue;
          seconds += examiner_.seconds_for(child, open[at]);
          if (examiner_.meets(child, open[at])) found[at] = std::move(child);
        }
        return seconds;
      });
      for (std::size_t at = 0; at < open.size(); ++at) {
        if (!found[at]) continue;
        // A variation may be a case that the pool has already, and a suite must not hold it twice.
        const auto twin = std::ranges::find(pool_, found[at]->input, &Specimen::input);
        findings_[open[at]].met_by.push_back(twin - pool_.begin());
        if (twin == pool_.end()) pool_.push_back(std::move(*found[at]));
      }
    }
  }

  template <class Test>
  std::vector<std::size_t> goals_where(const Test& test) const {
    std::vector<std::size_t> goals;
    for (std::size_t goal = 0; goal < findings_.size(); ++goal) {
      if (!examiner_.depends_on_the_machine(goal) && test(goal)) goals.push_back(goal);
    }
    return goals;
  }

  /// The most that a run for one of that many goals may cost.
  double dearest_run(std::size_t goals) const {
    const auto cheapest = std::ranges::min_element(pool_, {}, &Specimen::seconds);
    return std::max(share_of_goal(seconds_, goals),
                    cheapest != pool_.end() ? 2 * cheapest->seconds : 0);
  }

  const Specimen* parent_for(std::size_t goal, double dearest, Random& random) const {
    for (int tries = 0; tries < 200; ++tries) {
      const Specimen& parent = random.pick(pool_);
      if (parent.seconds <= dearest && examiner_.may_meet(parent, goal)) return &parent;
    }
    return nullptr;
  }

  /// `work` returns its modelled seconds.
  void spend_on_each(std::size_t count, const std::function<double(std::size_t)>& work) {
    const auto cost_of = [&](std::size_t at) {
      const WorkClock clock;
      return Cost{work(at), clock.seconds()};
    };
    for (const Cost& cost : map_in_parallel(count, cost_of)) spent_ += cost;
    progress_.show_percent(spent_.seconds(), seconds_);
  }

  const SolutionExaminer& examiner_;
  std::vector<Specimen>& pool_;
  std::uint64_t seed_;
  double seconds_;
  Cost spent_;
  std::vector<GoalFinding> findings_;
  Progress progress_{"Trying mutants and bounds, in percent", 100};
};

}  // namespace

std::vector<GoalFinding> survey_goals(const SolutionExaminer& examiner, const Breeder& breeder,
                                      std::vector<Specimen>& pool, std::uint64_t seed,
                                      double seconds) {
  return GoalSurvey(examiner, pool, seed, seconds).run(breeder);
}

}  // namespace gridjudge
