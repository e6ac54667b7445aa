#pragma once

#include <sys/types.h>

#include <array>

#include "sandbox/limits.hpp"

namespace gridjudge::supervisor {

struct Launch {
  char* const* words;
  std::array<int, 3> streams;  ///< Standard input, output and error.
  RunLimits limits;
  bool confined;
  int error = 0;  ///< Set to an errno value if the program could not be started.
};

/// Starts the program as a child, and returns its id.
pid_t start(Launch& launch);

}  // namespace gridjudge::supervisor
