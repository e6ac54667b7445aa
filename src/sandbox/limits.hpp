#pragma once

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <limits>

namespace gridjudge {

/// Where a run is stopped. Each limit covers the program and all that it starts, together.
struct RunLimits {
  double cpu_seconds = 1;
  double wall_seconds = 3;                 ///< Not counting the wait for a core.
  std::uint64_t memory_bytes = 256 << 20;  ///< Resident. The stack may fill it.
  std::uint64_t output_bytes = 16 << 20;
  int tasks = 64;                  ///< Processes and threads.
  bool errors_are_output = false;  ///< Standard error counts toward `output_bytes` too.
  bool may_fill_files = true;
  std::uint64_t small_stack = 0;  ///< If not 0, the bytes of the stack.
  /// By the clock on the wall, whatever the run had to wait for.
  double deadline_seconds = std::numeric_limits<double>::infinity();

  /// Deep recursion or a huge local array should meet the memory limit, rather than crash.
  std::uint64_t stack_bytes() const {
    return small_stack > 0 ? small_stack : std::max<std::uint64_t>(2 * memory_bytes, 1 << 30);
  }
};

inline constexpr std::uint64_t kMostScratchFiles = 4096;
inline constexpr std::uint64_t kMostOpenFiles = 256;

enum class Limit : std::uint8_t {
  none,
  cpu,
  wall,
  deadline,
  memory,
  output,
  tasks,
  scratch_files,
  scratch_space,
  starved,    ///< The machine kept the run waiting for many times its wall limit.
  host_lost,  ///< A host ended, or left a process behind.
};

/// How a run ended and what it used.
struct RunFacts {
  Limit stopped_by = Limit::none;
  int exit_code = 0;
  int signal = 0;  ///< 0 unless a signal ended the program.
  double cpu_seconds = 0;
  double wall_seconds = 0;
  std::uint64_t memory_bytes = 0;  ///< The peak. A page that processes share counts once.
  bool filled_scratch = false;
  int tasks = 1;  ///< All that it started; without namespaces, the most that were seen at once.

  bool was_killed() const {
    return stopped_by == Limit::none && (signal == SIGKILL || signal == SIGTERM);
  }
  bool succeeded() const { return stopped_by == Limit::none && exit_code == 0 && signal == 0; }
};

}  // namespace gridjudge
