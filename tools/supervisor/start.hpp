#pragma once

#include <linux/filter.h>
#include <sys/types.h>

#include <array>
#include <vector>

#include "landlock.hpp"
#include "sandbox/confinement.hpp"
#include "sandbox/limits.hpp"

namespace gridjudge::supervisor {

/// What holds for all of a supervisor's runs.
struct Setting {
  Confinement confinement = Confinement::none;
  /// True if every other process that we can signal belongs to the run, so that kill(-1) is safe.
  bool is_alone = false;
  std::uint64_t scratch_bytes = 0;
  // With Landlock, each run applies these two to itself as it starts. The supervisor stays outside.
  std::vector<sock_filter> filter;
  LandlockRules rules;
};

struct Launch {
  char* const* words;
  /// Standard input, output and error, and for a host its orders and reports; otherwise -1.
  std::array<int, 5> streams;
  RunLimits limits;
  const Setting& setting;
  int error = 0;  ///< Set to an errno value if the program could not be started.
};

/// Starts the program as a child, and returns its id.
pid_t start(Launch& launch);

}  // namespace gridjudge::supervisor
