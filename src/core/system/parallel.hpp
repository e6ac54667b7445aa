#pragma once

// Parallel work on oneTBB, for steps that each take long, such as the run of a program. The work is
// passed as a std::function, because TBB's templates cost seconds of compiling for every lambda.

#include <deque>
#include <functional>

namespace gridjudge {

/// Calls `work(0)` to `work(count - 1)`, each as a task of its own.
void for_each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work);

/// The same, and returns what the calls return.
template <class Work>
auto map_in_parallel(std::size_t count, const Work& work) {
  std::deque<std::invoke_result_t<Work, std::size_t>> results(count);
  for_each_in_parallel(count, [&](std::size_t at) { results[at] = work(at); });
  return results;
}

void do_in_parallel(const std::function<void()>& first, const std::function<void()>& second);

/// A function that runs the first task that it is given, and ignores all later ones. Threads that
/// call it meanwhile help with any parallel work in that task. A task that throws does not count.
std::function<void(const std::function<void()>&)> make_call_once();

}  // namespace gridjudge
