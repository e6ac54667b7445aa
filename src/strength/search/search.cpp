#include "strength/search/search.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "core/hash.hpp"
#include "core/system/parallel.hpp"
#include "core/system/progress.hpp"
#include "core/system/work_clock.hpp"

namespace gridjudge {
namespace {

using Kept = std::shared_ptr<const Specimen>;

/// The best case so far for each trait.
class Archive {
 public:
  void offer(const Kept& specimen) {
    bool sets_record = false;
    bool has_news = false;
    for (const Trait& trait : specimen->traits) {
      const auto [place, is_new] = places_.try_emplace(trait.key, holders_.size());
      if (is_new) holders_.push_back({specimen, trait.score});
      if (is_new && trait.rank == Trait::Rank::record) records_.push_back(place->second);
      Holder& holder = holders_[place->second];
      const bool is_better = trait.score > holder.score;
      has_news |= is_new || is_better;
      sets_record |= is_better && trait.rank == Trait::Rank::record;
      // A case that only equals a record takes it over, so that the search drifts along a plateau.
      if (is_better ||
          (trait.score == holder.score &&
           specimen->input.size() <= holder.specimen->input.size() + (trait.score > 0 ? 8 : 0)))
        holder = {specimen, trait.score};
      if (is_better && trait.rank == Trait::Rank::record) rising_.push_back(place->second);
    }
    if (has_news && !sets_record) recent_.push_back(specimen);
    while (recent_.size() > 32) recent_.pop_front();
    while (rising_.size() > 256) rising_.pop_front();
  }

  /// Lists each kept case once, so that pick() does not favour a case for holding many traits.
  void take_stock() {
    all_.clear();
    champions_.clear();
    std::unordered_set<const Specimen*> listed;
    for (const std::size_t record : records_) {
      if (listed.insert(holders_[record].specimen.get()).second)
        champions_.push_back(holders_[record].specimen);
    }
    all_ = champions_;
    for (const Holder& holder : holders_) {
      if (listed.insert(holder.specimen.get()).second) all_.push_back(holder.specimen);
    }
  }

  const std::vector<Kept>& all() const { return all_; }

  const Specimen& pick(Random& random) const {
    const int way = random.below(100);
    if (way < 25 && !rising_.empty()) return *holders_[random.pick(rising_)].specimen;
    if (way < 35 && !recent_.empty()) return *random.pick(recent_);
    return *random.pick(way < 65 ? champions_ : all_);
  }

 private:
  struct Holder {
    Kept specimen;
    std::int64_t score;
  };
  std::unordered_map<std::uint64_t, std::size_t> places_;
  std::vector<Holder> holders_;
  std::vector<std::size_t> records_;
  std::deque<std::size_t> rising_;  ///< The records that were broken last.
  std::deque<Kept> recent_;
  std::vector<Kept> champions_;
  std::vector<Kept> all_;
};

class Search {
 public:
  Search(const SolutionExaminer& examiner, const Breeder& breeder, std::uint64_t seed,
         double seconds)
      : examiner_(examiner), breeder_(breeder), seed_(seed), seconds_(seconds) {}

  std::vector<Specimen> run(std::span<const NamedCase> own_cases) && {
    constexpr std::size_t kPlainDraws = 128;
    std::vector<Kept> pool = try_cases(
        own_cases.size(), [&](std::uint64_t number, Random&) { return own_cases[number].input; });
    spent_ = {};
    const std::uint64_t first_fresh = tried_;
    const auto fresh = [&](std::uint64_t number, Random& random) {
      return breeder_.fresh(number - first_fresh, random);
    };
    while (spent_.seconds() < seconds_ / 8 && !has_run_dry()) {
      for (Kept& drawn : try_cases(kGeneration, fresh)) {
        if (pool.size() < own_cases.size() + kPlainDraws) pool.push_back(std::move(drawn));
      }
      // The first generation has the largest cases, which must not use up the time for the others.
      if (tried_ == first_fresh + kGeneration && spent_.seconds() > seconds_ / 32)
        spent_ = {seconds_ / 32, 0};
    }
    last_new_ = tried_;
    while (spent_.seconds() < seconds_ && !archive_.all().empty() && !has_run_dry()) {
      try_cases(kGeneration, [&](std::uint64_t number, Random& random) {
        return random.percent(5) ? fresh(number, random)
                                 : breeder_.vary(affordable_parent(random).input, random);
      });
    }
    pool.insert(pool.end(), archive_.all().begin(), archive_.all().end());
    std::ranges::sort(pool, {},
                      [](const Kept& each) { return std::tie(each->seconds, each->input); });
    std::vector<Specimen> found;
    for (const Kept& specimen : pool) {
      if (found.empty() || found.back().input != specimen->input) found.push_back(*specimen);
    }
    return found;
  }

 private:
  /// The archive changes only between generations, so the threads' order does not matter.
  static constexpr std::size_t kGeneration = 32;

  /// A problem may have so few valid cases that the search stops finding new ones.
  bool has_run_dry() const { return tried_ > last_new_ + 30 * kGeneration; }

  /// A costly case is picked less often, so that it gets about as much time as a cheap one.
  const Specimen& affordable_parent(Random& random) const {
    while (true) {
      const Specimen& parent = archive_.pick(random);
      if (random.below(1000) * (parent.seconds + examiner_.seconds_to_breed(parent)) <=
          1000 * 4 * cheapest_)
        return parent;
    }
  }

  template <class Make>
  std::vector<Kept> try_cases(std::size_t count, const Make& make) {
    struct Child {
      Kept specimen;
      Cost cost;
    };
    const auto children = map_in_parallel(count, [&](std::size_t at) -> Child {
      const WorkClock clock;
      Random random(seed_, tried_ + at);
      Specimen bred{make(tried_ + at, random)};
      if (bred.input.empty() || seen_.contains(hash_bytes(bred.input)))
        return {nullptr,
                {1e-4 + examiner_.seconds_to_breed(bred) + cheapest_ / 4, clock.seconds()}};
      auto specimen =
          std::make_shared<const Specimen>(examiner_.measure_or_drop(std::move(bred.input)));
      return {specimen,
              {1e-4 + examiner_.seconds_to_breed(*specimen) + specimen->seconds, clock.seconds()}};
    });
    tried_ += count;
    std::vector<Kept> fresh;
    for (const auto& [specimen, cost] : children) {
      spent_ += cost;
      if (!specimen || specimen->was_dropped() || !seen_.insert(hash_bytes(specimen->input)).second)
        continue;
      if (cheapest_ == 0 || cost.modelled < cheapest_) cheapest_ = cost.modelled;
      last_new_ = tried_;
      archive_.offer(specimen);
      fresh.push_back(specimen);
    }
    archive_.take_stock();
    progress_.show_percent(spent_.seconds(), seconds_);
    return fresh;
  }

  const SolutionExaminer& examiner_;
  const Breeder& breeder_;
  std::uint64_t seed_;
  double seconds_;
  Archive archive_;
  std::unordered_set<std::uint64_t> seen_;
  std::uint64_t tried_ = 0;
  std::uint64_t last_new_ = 0;
  Cost spent_;
  double cheapest_ = 0;
  Progress progress_{"Searching for cases, in percent", 100};
};

}  // namespace

std::vector<Specimen> search_for_cases(const SolutionExaminer& examiner, const Breeder& breeder,
                                       std::span<const NamedCase> own_cases, std::uint64_t seed,
                                       double seconds) {
  return Search(examiner, breeder, seed, seconds).run(own_cases);
}

}  // namespace gridjudge
