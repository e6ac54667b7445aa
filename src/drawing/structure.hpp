#pragma once

#include "drawing/flow.hpp"

namespace gridjudge::drawing {

/// How many draws of a moderate size are valid. Where none is, large ones are not tried.
enum class Reliability : std::uint8_t { none, low, high };

/// What some traces show of the cases that a validator accepts: which numbers count its loops, and
/// what its sites hold. It is a guess. A wrong one costs attempts, and never gives an invalid case,
/// because the validator has the last word on each.
struct Structure {
  struct Count {
    int site = kNoSite;
    int extra_rounds = 0;
  };

  /// An accepted trace must have its text.
  explicit Structure(std::span<const SharedTrace> traces);

  /// True if the site and the next one look like the two ends of an edge.
  bool starts_edge(int site) const;

  Flow flow;
  std::vector<Count> counts;    ///< For each loop.
  std::vector<int> bound_by;    ///< For each site, the size that is about its upper bound, if any.
  std::vector<SitePlan> sites;  ///< Their laws are left to study().
  Reliability reliability = Reliability::high;
};

}  // namespace gridjudge::drawing
