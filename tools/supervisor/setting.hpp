#pragma once

#include <linux/filter.h>

#include <vector>

#include "sandbox/confinement.hpp"

namespace gridjudge::supervisor {

/// What holds for all of a supervisor's runs.
struct Setting {
  Confinement confinement = Confinement::none;
  /// Every other process of our user, as we see them, belongs to the run.
  bool is_alone = false;
  std::uint64_t scratch_bytes = 0;
  std::vector<sock_filter> filter;  ///< With Landlock, each run loads it for itself.
};

}  // namespace gridjudge::supervisor
