#include "explain/hunt.hpp"

#include <condition_variable>
#include <limits>
#include <map>
#include <mutex>

#include <oneapi/tbb/task_arena.h>

#include "core/system/parallel.hpp"
#include "core/system/progress.hpp"
#include "problem/case_supply.hpp"

namespace gridjudge {
namespace {

/// Hands out numbered cases, the suite's first, and collects what the threads saw. That is taken
/// into account in the order of the numbers, so the result does not depend on which thread was
/// faster. What a thread has run past the end is dropped.
class HuntQueue {
 public:
  HuntQueue(const Problem& problem, std::span<const NamedCase> suite, const Draw& draw,
            Budget budget)
      : problem_(problem), suite_(suite), draw_(draw), budget_(budget) {
    end_if_spent();
  }

  void work(const RunProgram& run) {
    while (const std::optional<std::uint64_t> number = take()) {
      const WorkClock clock;
      Observation observation = observe(run, *number);
      enter(*number, {std::move(observation), clock.seconds()});
      progress_.advance();
    }
  }

  void abandon() {
    const std::lock_guard lock(mutex_);
    end_ = 0;
    has_settled_.notify_all();
  }

  Hunt result() { return std::move(hunt_); }

 private:
  struct Outcome {
    Observation observation;
    double seconds_of_work;
  };

  /// While one run hangs, the other threads must not fill the memory with the cases after it.
  static constexpr std::size_t kMostWaiting = 64;

  Observation observe(const RunProgram& run, std::uint64_t number) const {
    if (number >= suite_.size())
      return observe_once(problem_, run, draw_(number - suite_.size()), true);
    const auto& [name, input, answer] = suite_[number];
    return answer.ends_with('\n')
               ? observe_against(problem_, run, input, answer.substr(0, answer.size() - 1))
               : observe_once(problem_, run, input);
  }

  std::optional<std::uint64_t> take() {
    std::unique_lock lock(mutex_);
    has_settled_.wait(lock, [&] { return next_ >= end_ || waiting_.size() < kMostWaiting; });
    return next_ < end_ ? std::optional(next_++) : std::nullopt;
  }

  void enter(std::uint64_t number, Outcome outcome) {
    const std::lock_guard lock(mutex_);
    if (outcome.observation.failed()) end_ = std::min(end_, number + 1);
    waiting_.emplace(number, std::move(outcome));
    while (settled_ < end_ && waiting_.contains(settled_))
      settle(std::move(waiting_.extract(settled_).mapped()));
    has_settled_.notify_all();
  }

  void settle(Outcome outcome) {
    Observation& observation = outcome.observation;
    const bool in_suite = settled_++ < suite_.size();
    if (!in_suite) {
      budget_.charge_case(observation.input.size());
      budget_.charge_clock(outcome.seconds_of_work);
    }
    if (!in_suite || budget_.has_patience())
      budget_.charge_time(observation.result.verdict, observation.result.usage);
    end_if_spent();
    if (observation.is_dropped()) {
      ++hunt_.dropped_cases;
      return;
    }
    ++(in_suite ? hunt_.suite_cases : hunt_.fresh_cases);
    if (observation.failed()) {
      hunt_.failure = std::move(observation);
    } else if (in_suite && problem_.parts.analyst != nullptr) {
      hunt_.passed_in_suite.push_back(std::move(observation));
    }
  }

  void end_if_spent() {
    if (budget_.is_out_of_patience()) end_ = std::min(end_, settled_);
    if (budget_.spent() >= 1 || problem_.parts.generator == nullptr)
      end_ = std::min(end_, std::max<std::uint64_t>(settled_, suite_.size()));
  }

  const Problem& problem_;
  std::span<const NamedCase> suite_;
  const Draw& draw_;
  Budget budget_;
  Progress progress_{"Cases tried", 0};
  std::mutex mutex_;
  std::condition_variable has_settled_;
  std::uint64_t next_ = 0;
  std::uint64_t settled_ = 0;
  std::uint64_t end_ = std::numeric_limits<std::uint64_t>::max();
  /// Results that wait for a case with a lower number to end.
  std::map<std::uint64_t, Outcome> waiting_;
  Hunt hunt_;
};

}  // namespace

Hunt hunt_for_failure(const Problem& problem, std::span<const NamedCase> suite,
                      const std::function<RunProgram()>& start_judge, const Draw& draw,
                      Budget budget) {
  HuntQueue queue(problem, suite, draw, budget);
  const auto work = [&](int /*thread*/) {
    try {
      // A thread that waits inside a case must not take up another worker's task, which would in
      // turn wait for that case.
      tbb::this_task_arena::isolate([&] { queue.work(start_judge()); });
    } catch (...) {
      queue.abandon();
      throw;
    }
  };
  for_each_in_parallel(tbb::this_task_arena::max_concurrency(), work);
  return queue.result();
}

Hunt hunt_for_failure(const Problem& problem, std::span<const NamedCase> suite,
                      const std::function<RunProgram()>& start_judge, std::uint64_t seed,
                      Budget budget) {
  const Draw draw = [&](std::uint64_t number) { return CaseSupply(problem, seed).mixed(number); };
  return hunt_for_failure(problem, suite, start_judge, draw, budget);
}

}  // namespace gridjudge
