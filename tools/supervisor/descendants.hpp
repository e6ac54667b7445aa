#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace gridjudge::supervisor {

struct Process {
  pid_t id = 0;
  pid_t parent = 0;
  int threads = 0;
  double cpu_seconds = 0;  ///< With that of the children it has waited for.
  std::uint64_t resident_bytes = 0;
};

/// Every process below this one, whatever its session or group.
std::vector<Process> descendants();

/// The longest that any of their threads has waited for a core, in all.
double seconds_queued(const std::vector<Process>& processes);

}  // namespace gridjudge::supervisor
