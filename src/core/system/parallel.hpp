#pragma once

// Parallel work on oneTBB, for steps that each take long, such as the run of a program. The work is
// passed as a std::function, because TBB's templates cost seconds of compiling for every lambda.

#include <deque>
#include <functional>
#include <vector>

namespace gridjudge {

/// Calls `work(0)` to `work(count - 1)`, each as a task of its own. They start in that order.
void for_each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work);

/// The same, and returns what the calls return.
template <class Work>
auto map_in_parallel(std::size_t count, const Work& work) {
  std::deque<std::invoke_result_t<Work, std::size_t>> results(count);
  for_each_in_parallel(count, [&](std::size_t at) { results[at] = work(at); });
  return results;
}

/// Starts the tasks in the order given.
void do_in_parallel(const std::vector<std::function<void()>>& tasks);

/// A function that runs the first task that it is given, and ignores all later ones. Threads that
/// call it meanwhile help with any parallel work in that task. A task that throws does not count.
std::function<void(const std::function<void()>&)> make_call_once();

}  // namespace gridjudge
