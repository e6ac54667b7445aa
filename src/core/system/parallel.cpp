#include "core/system/parallel.hpp"

#include <memory>

#include <oneapi/tbb/collaborative_call_once.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_invoke.h>

namespace gridjudge {

void for_each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work) {
  tbb::parallel_for(std::size_t{0}, count, work, tbb::simple_partitioner());
}

void do_in_parallel(const std::function<void()>& first, const std::function<void()>& second) {
  tbb::parallel_invoke(first, second);
}

std::function<void(const std::function<void()>&)> make_call_once() {
  return [flag = std::make_shared<tbb::collaborative_once_flag>()](const auto& task) {
    tbb::collaborative_call_once(*flag, task);
  };
}

}  // namespace gridjudge
