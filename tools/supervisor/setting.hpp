#pragma once

#include <linux/filter.h>

#include <vector>

#include "landlock.hpp"
#include "sandbox/confinement.hpp"

namespace gridjudge::supervisor {

/// What holds for all of a supervisor's runs.
struct Setting {
  Confinement confinement = Confinement::none;
  /// Every other process of our user, as we see them, belongs to the run.
  bool is_alone = false;
  std::uint64_t scratch_bytes = 0;
  // With Landlock, each run takes on these two for itself.
  std::vector<sock_filter> filter;
  LandlockRules rules;
};

}  // namespace gridjudge::supervisor
