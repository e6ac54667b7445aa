#include "core/system/threads.hpp"

#include <sched.h>

#include <algorithm>
#include <array>
#include <fstream>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>

#include "core/system/machine.hpp"

namespace gridjudge {

int usable_cores() {
  std::array<cpu_set_t, 8> allowed{};
  sched_getaffinity(0, sizeof allowed, allowed.data());
  long cores = std::max(CPU_COUNT_S(sizeof allowed, allowed.data()), 1);
  // Quotas are how containers usually share out cores.
  for (const fs::path& group : own_control_groups()) {
    long quota = 0;
    long period = 0;
    if (std::ifstream(group / "cpu.max") >> quota >> period)
      cores = std::min(cores, (quota + period - 1) / period);
  }
  return static_cast<int>(cores);
}

void with_threads(int threads, const std::function<void()>& work) {
  // More threads than cores needs both the global limit and the arena.
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute(work);
}

}  // namespace gridjudge
