#include "core/system/parallel.hpp"

#include <atomic>
#include <memory>

#include <oneapi/tbb/collaborative_call_once.h>
#include <oneapi/tbb/parallel_for.h>

#include "core/system/work_clock.hpp"

namespace gridjudge {

void for_each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  tbb::parallel_for(
      std::size_t{0}, count, [&](std::size_t /*task*/) { work(next++); },
      tbb::simple_partitioner());
}

void do_in_parallel(const std::vector<std::function<void()>>& tasks) {
  for_each_in_parallel(tasks.size(), [&](std::size_t at) { tasks[at](); });
}

std::function<void(const std::function<void()>&)> make_call_once() {
  return [flag = std::make_shared<tbb::collaborative_once_flag>()](const auto& task) {
    const WorkClock::Pause pause;  // Whoever happens to ask first must not pay for all.
    tbb::collaborative_call_once(*flag, task);
  };
}

}  // namespace gridjudge
