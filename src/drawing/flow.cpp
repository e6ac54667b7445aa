#include "drawing/flow.hpp"

#include <algorithm>

namespace gridjudge::drawing {

Flow::Flow(std::span<const SharedTrace> traces) {
  constexpr std::size_t kMostSites = 256;
  // The trace with the most calls goes first, so that the sites come in the validator's order.
  std::vector<SharedTrace> fullest_first(traces.begin(), traces.end());
  std::ranges::stable_sort(fullest_first, std::greater(),
                           [](const SharedTrace& trace) { return trace->calls.size(); });
  for (const SharedTrace& trace : fullest_first) {
    for (const Call& call : trace->calls) {
      const auto known = std::ranges::find(sites_, call.key, &Call::key);
      if (known == sites_.end() && sites_.size() < kMostSites) sites_.push_back(call);
    }
    next_sites_.resize(sites_.size());
    const std::vector<int> sites = sites_of(*trace);
    int before = kNoSite;
    for (const Choice& choice : trace->choices) {
      const int site = sites.at(choice.call);
      if (before != kNoSite && site != kNoSite) next_sites_[before].insert(site);
      before = site;
    }
  }
  std::vector<int> order;
  if (!sites_.empty()) find_loops(0, order);
  nest_loops();
}

std::vector<int> Flow::sites_of(const Trace& trace) const {
  std::vector<int> sites;
  for (const Call& call : trace.calls) {
    const auto known = std::ranges::find(sites_, call.key, &Call::key);
    sites.push_back(known == sites_.end() ? kNoSite : static_cast<int>(known - sites_.begin()));
  }
  return sites;
}

/// A depth-first search. `order` has the sites that it has reached.
void Flow::find_loops(int site, std::vector<int>& order) {
  const std::size_t first_below = order.size();
  order.push_back(site);
  for (const int next : next_sites_[site]) {
    if (std::ranges::count(order, next) == 0) find_loops(next, order);
  }
  // Each step from below back to this site closes a loop, of all that leads to that step.
  const std::span<const int> below = std::span(order).subspan(first_below);
  for (const int last : below) {
    if (!next_sites_[last].contains(site)) continue;
    Loop loop{site, {last}, {last}};
    for (std::size_t before = 0; before != loop.sites.size();) {
      before = loop.sites.size();
      const auto is_inside = [&](int next) { return next != site && loop.sites.contains(next); };
      for (const int other : below) {
        if (std::ranges::any_of(next_sites_[other], is_inside)) loop.sites.insert(other);
      }
    }
    loop.sites.insert(site);
    loops_.push_back(std::move(loop));
  }
}

/// Loops that overlap are one loop with branches, unless one lies wholly within the other.
void Flow::nest_loops() {
  const auto size_of = [](const Loop& loop) { return loop.sites.size(); };
  for (std::size_t at = 0; at < loops_.size();) {
    if (at == 0) std::ranges::stable_sort(loops_, {}, size_of);
    const Loop& inner = loops_[at];
    const auto outer = std::find_if(loops_.begin() + at + 1, loops_.end(), [&](const Loop& loop) {
      return std::ranges::any_of(inner.sites, [&](int site) { return loop.sites.contains(site); });
    });
    if (outer == loops_.end() ||
        (size_of(inner) < size_of(*outer) && std::ranges::includes(outer->sites, inner.sites))) {
      loops_[at].outer = outer == loops_.end() ? kNoLoop : static_cast<int>(outer - loops_.begin());
      ++at;
      continue;
    }
    outer->head = std::min(outer->head, inner.head);
    outer->sites.insert(inner.sites.begin(), inner.sites.end());
    outer->last_sites.insert(inner.last_sites.begin(), inner.last_sites.end());
    loops_.erase(loops_.begin() + std::exchange(at, 0));
  }
  loop_of_.assign(sites_.size(), kNoLoop);
  for (std::size_t loop = loops_.size(); loop-- > 0;) {
    for (const int site : loops_[loop].sites) loop_of_[site] = static_cast<int>(loop);
  }
}

void Flow::walk(const Trace& trace, const Visitor& visitor) const {
  struct Open {
    int loop;
    Integer rounds;
  };
  std::vector<Open> open;
  const auto close_innermost = [&](bool is_cut_short) {
    if (visitor.loop_end) visitor.loop_end(open.back().loop, open.back().rounds, is_cut_short);
    open.pop_back();
  };
  const auto enter = [&](const auto& self, int loop) -> void {
    if (loop == (open.empty() ? kNoLoop : open.back().loop)) return;
    self(self, loops_[loop].outer);
    open.push_back({loop, 1});
    if (visitor.round) visitor.round(loop, true);
  };
  const auto lies_in = [&](int site, int wanted) {
    int loop = loop_of_[site];
    while (loop != kNoLoop && loop != wanted) loop = loops_[loop].outer;
    return loop == wanted;
  };
  const std::vector<int> sites = sites_of(trace);
  int before = kNoSite;
  for (const Choice& choice : trace.choices) {
    const int site = sites.at(choice.call);
    if (site != kNoSite) {
      while (!open.empty() && !lies_in(site, open.back().loop)) close_innermost(false);
      const auto repeated = std::find_if(open.rbegin(), open.rend(), [&](const Open& each) {
        return loops_[each.loop].head == site && loops_[each.loop].last_sites.contains(before);
      });
      if (repeated != open.rend()) {
        for (auto inner = repeated - open.rbegin(); inner > 0; --inner) close_innermost(false);
        ++open.back().rounds;
        if (visitor.round) visitor.round(open.back().loop, false);
      }
      enter(enter, loop_of_[site]);
      before = site;
    }
    visitor.choice(site, choice);
  }
  while (!open.empty()) close_innermost(!trace.is_accepted());
}

}  // namespace gridjudge::drawing
