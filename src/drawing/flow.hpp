#pragma once

#include <functional>
#include <map>
#include <set>
#include <span>

#include "drawing/testlib_validator.hpp"

namespace gridjudge::drawing {

/// The sites and loops of a validator, as far as some traces show them. A step back to a call that
/// was made before closes a loop, as in a compiler's graph of control flow.
class Flow {
 public:
  static constexpr int kNoLoop = -1;

  struct Loop {
    int head;  ///< The site at which each round starts.
    std::set<int> last_sites;
    std::set<int> sites;
    int outer = kNoLoop;
  };

  /// What walk() tells. A choice of a call that no trace had shown has kNoSite.
  struct Visitor {
    std::function<void(int site, const Choice&)> choice;
    std::function<void(int loop, bool is_first)> round;
    /// `is_cut_short` if the trace has a rejection here, so that more rounds might have followed.
    std::function<void(int loop, Integer rounds, bool is_cut_short)> loop_end;
  };

  explicit Flow(std::span<const SharedTrace> traces);

  const std::vector<Call>& sites() const { return sites_; }
  /// Inner loops come before those around them.
  const std::vector<Loop>& loops() const { return loops_; }
  /// The innermost one, or kNoLoop.
  int loop_of(int site) const { return loop_of_[site]; }

  void walk(const Trace& trace, const Visitor& visitor) const;

 private:
  /// The site of each of the trace's calls.
  std::vector<int> sites_of(const Trace& trace) const;
  void find_loops(int site, std::vector<int>& order);
  void nest_loops();

  std::vector<Call> sites_;
  std::vector<std::set<int>> next_sites_;
  std::vector<Loop> loops_;
  std::vector<int> loop_of_;
};

}  // namespace gridjudge::drawing
