#include "drawing/structure.hpp"

#include <algorithm>

namespace gridjudge::drawing {
namespace {

/// The values of some quantity, such as a loop's rounds, beside the numbers that were read before.
class Correlation {
 public:
  void add(Integer value, const std::vector<Integer>& latest) {
    constexpr std::size_t kMostSamples = 400;
    if (samples_.size() < kMostSamples &&
        (samples_.empty() || samples_.back() != Sample(value, latest)))
      samples_.emplace_back(value, latest);
  }

  /// The latest site whose number is always the value, or one off it.
  Structure::Count equal_site(const std::function<bool(int)>& may_be) const {
    for (const int extra : {0, -1, 1}) {
      for (int site = varies() ? std::ssize(samples_[0].second) - 1 : -1; site >= 0; --site) {
        const auto fits = [&](const Sample& each) {
          return each.second[site] == grammar::Wide{each.first} - extra;
        };
        if (may_be(site) && std::ranges::all_of(samples_, fits)) return {site, extra};
      }
    }
    return {};
  }

  /// True if the value mostly grows with the site's number, as 2n, n² and the product of two do.
  bool grows_with(int site) const {
    std::size_t agreeing = 0;
    std::size_t differing = 0;
    for (const auto& [value, latest] : samples_) {
      for (const auto& [other_value, other_latest] : samples_) {
        if (value < other_value) ++(latest[site] < other_latest[site] ? agreeing : differing);
      }
    }
    return agreeing > 2 * differing;
  }

 private:
  using Sample = std::pair<Integer, std::vector<Integer>>;

  bool varies() const {
    return std::ranges::any_of(samples_,
                               [&](const Sample& each) { return each.first != samples_[0].first; });
  }

  std::vector<Sample> samples_;
};

/// All that the traces show of one site.
struct SiteRecord {
  Correlation upper_bounds;
  Correlation lengths;
  std::set<std::string> words;
  std::set<std::pair<Integer, std::string>> endings;  ///< Its last value in each accepted case.
  /// The numbers or letters that every accepted case so far has had exactly once.
  std::optional<std::set<Integer>> once;
  std::size_t longest_run = 0;
};

class Observer {
 public:
  explicit Observer(const Flow& flow)
      : sites(flow.sites().size()), rounds(flow.loops().size()), flow_(flow) {}

  void observe(const Trace& trace) {
    std::vector<Integer> latest(sites.size(), -kUnbounded);
    std::vector<Choice> last(sites.size());
    std::vector<std::map<Integer, int>> tallies(sites.size());
    std::vector<std::size_t> turns(sites.size());
    const auto word_at = [&](int site, const Choice& choice) {
      return flow_.sites()[site].sort == Sort::word ? trace.text.substr(choice.at, choice.value)
                                                    : "";
    };
    const auto take = [&](int site, const Choice& choice) {
      if (site == kNoSite) return;
      const Sort sort = flow_.sites()[site].sort;
      if (sort == Sort::number && turns[site] < kTurnsCompared)
        sites[site].upper_bounds.add(choice.high, latest);
      if (sort == Sort::number) ++tallies[site][latest[site] = choice.value];
      if (sort == Sort::word && trace.is_accepted()) {
        const std::string word = word_at(site, choice);
        if (turns[site] < kTurnsCompared) sites[site].lengths.add(choice.value, latest);
        if (sites[site].words.size() < kMostWords) sites[site].words.insert(word);
        for (const char letter : word) ++tallies[site][letter];
      }
      last[site] = choice;
      ++turns[site];
    };
    // The numbers outside a loop are the same at its end as at its start.
    const auto end_loop = [&](int loop, Integer count, bool is_cut_short) {
      if (!is_cut_short) rounds[loop].add(count, latest);
    };
    flow_.walk(trace, {.choice = take, .loop_end = end_loop});
    for (std::size_t site = 0; site < sites.size() && trace.is_accepted(); ++site) {
      if (tallies[site].empty() && turns[site] == 0) continue;
      sites[site].endings.emplace(last[site].value, word_at(static_cast<int>(site), last[site]));
      note_tally(sites[site], tallies[site]);
    }
  }

  std::vector<SiteRecord> sites;
  std::vector<Correlation> rounds;

 private:
  static constexpr std::size_t kTurnsCompared = 4;
  static constexpr std::size_t kMostWords = 64;

  static void note_tally(SiteRecord& record, const std::map<Integer, int>& tally) {
    std::set<Integer> once;
    std::size_t total = 0;
    for (const auto& [value, times] : tally) {
      if (times == 1 && (!record.once || record.once->contains(value))) once.insert(value);
      total += times;
    }
    record.once = std::move(once);
    // In a list without repeats, everything stands once for another reason.
    if (total > tally.size()) record.longest_run = std::max(record.longest_run, total);
  }

  const Flow& flow_;
};

void take_contents(const SiteRecord& record, SitePlan& site) {
  constexpr std::size_t kMostOnce = 4;
  site.words.assign(record.words.begin(), record.words.end());
  std::set<char> letters;
  for (const std::string& word : site.words) letters.insert(word.begin(), word.end());
  site.letters.assign(letters.begin(), letters.end());
  if (record.once && record.once->size() <= kMostOnce && record.longest_run > kMostOnce)
    site.once.assign(record.once->begin(), record.once->end());
  if (record.endings.size() == 1)
    site.ending = {Wish::Kind::keep, record.endings.begin()->first, record.endings.begin()->second};
}

}  // namespace

Structure::Structure(std::span<const SharedTrace> traces)
    : flow(traces), bound_by(flow.sites().size(), kNoSite), sites(flow.sites().size()) {
  Observer seen(flow);
  for (const SharedTrace& trace : traces) seen.observe(*trace);
  const auto is_number_outside = [this](int loop, int site) {
    return flow.sites()[site].sort == Sort::number &&
           (loop == Flow::kNoLoop || !flow.loops()[loop].sites.contains(site));
  };
  const auto as_size = [this](int site) {
    if (site != kNoSite) sites[site].is_size = true;
    return site;
  };
  for (int loop = 0; loop < std::ssize(flow.loops()); ++loop) {
    counts.push_back(seen.rounds[loop].equal_site(std::bind_front(is_number_outside, loop)));
    const bool has_counter = as_size(counts.back().site) != kNoSite;
    for (int site = 0; site < flow.loops()[loop].head && !has_counter; ++site) {
      if (is_number_outside(loop, site) && seen.rounds[loop].grows_with(site)) as_size(site);
    }
  }
  for (int site = 0; site < std::ssize(sites); ++site) {
    SitePlan& plan = sites[site];
    plan.key = flow.sites()[site].key;
    take_contents(seen.sites[site], plan);
    const Count length = seen.sites[site].lengths.equal_site([](int) { return true; });
    if (length.extra_rounds == 0) plan.length_counter = as_size(length.site);
    const int loop = flow.loop_of(site);
    if (loop == Flow::kNoLoop) continue;
    const Count bound =
        seen.sites[site].upper_bounds.equal_site(std::bind_front(is_number_outside, loop));
    bound_by[site] = as_size(bound.site);
    plan.extra_vertices -= bound.extra_rounds;
    if (site > 0) sites[site - 1].extra_vertices += bound.extra_rounds;
    plan.counter = counts[loop].site;
    plan.extra_rounds = counts[loop].extra_rounds;
    if (plan.counter == kNoSite) plan.open_head = flow.loops()[loop].head;
    if (const int outer = flow.loops()[loop].outer; outer != Flow::kNoLoop) {
      // The rows of a grid share their length. Lists that each have a count of their own do not
      // form a grid.
      if (plan.counter == kNoSite || is_number_outside(outer, plan.counter))
        plan.outer_counter = counts[outer].site;
    }
  }
}

bool Structure::starts_edge(int site) const {
  return site + 1 < std::ssize(sites) && bound_by[site] != kNoSite &&
         bound_by[site] == bound_by[site + 1] && flow.loop_of(site) == flow.loop_of(site + 1);
}

}  // namespace gridjudge::drawing
