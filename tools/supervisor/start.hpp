#pragma once

#include <sys/types.h>

#include <array>

#include "sandbox/limits.hpp"
#include "setting.hpp"

namespace gridjudge::supervisor {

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
