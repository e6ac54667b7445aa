#include "core/system/threads.hpp"

#include <sched.h>

#include <algorithm>
#include <array>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>

#include "core/system/machine.hpp"
#include "core/text/characters.hpp"
#include "core/text/numbers.hpp"

namespace gridjudge {

int usable_cores() {
  std::array<cpu_set_t, 8> allowed{};
  sched_getaffinity(0, sizeof allowed, allowed.data());
  long cores = std::max(CPU_COUNT_S(sizeof allowed, allowed.data()), 1);
  // Quotas are how containers usually share out cores.
  for (const auto& group : own_control_groups()) {
    const std::string text = read_kernel_file(group / "cpu.max");
    std::string_view rest = text;
    const auto quota = parse_number<long>(take_token(rest));
    const auto period = parse_number<long>(take_token(rest));
    if (quota && period) cores = std::min(cores, (*quota + *period - 1) / *period);
  }
  return static_cast<int>(cores);
}

void with_threads(int threads, const std::function<void()>& work) {
  // More threads than cores needs both the global limit and the arena.
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute(work);
}

}  // namespace gridjudge
