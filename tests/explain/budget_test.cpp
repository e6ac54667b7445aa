#include "explain/budget.hpp"

#include <atomic>
#include <chrono>
#include <thread>

#include <gmock/gmock.h>

#include "core/system/threads.hpp"
#include "explain/hunt.hpp"
#include "package/open/open_problem.hpp"
#include "problem/problem.hpp"

namespace gridjudge::testing {
namespace {

/// How many runs fit into 8 seconds, if one starts in 1/64 s and run n takes `cpu_us(n)`.
template <class Time>
int runs_that_fit(const Time& cpu_us) {
  Budget budget(8, 1.0 / 64);
  int runs = 0;
  for (; budget.spent() < 1; ++runs) {
    budget.charge_start();
    budget.charge_time(Verdict::ac, {.cpu_us = static_cast<std::uint64_t>(cpu_us(runs))});
  }
  return runs;
}

TEST(Budget, IgnoresTheStrayDelaysOfAQuickProgram) {
  EXPECT_EQ(runs_that_fit([](int run) { return run == 0 || run == 70 ? 900'000 : 1000; }), 8 * 64);
}

TEST(Budget, GivesASlowProgramTheSameRunsUnderLoad) {
  // At a pace of 1/4 s, a run costs 17/64 s, and the 31st passes 8 s.
  EXPECT_EQ(runs_that_fit([](int) { return 200'000; }), 31);
  EXPECT_EQ(runs_that_fit([](int run) { return 200'000 + run % 3 * 90'000; }), 31);
}

TEST(Hunt, DoesNotCountWhatThreadsRanAheadOfASlowOne) {
  const Problem& problem = native_problem("snake");
  std::atomic<int> runs = 0;
  RunProgram run = [&](auto, auto) {
    if (runs++ == 0) std::this_thread::sleep_for(std::chrono::milliseconds(50));
    return CaseResult{.verdict = Verdict::ac, .usage = {1'000'000}};
  };
  with_threads(4, [&] {
    const auto start = [&] { return run; };
    EXPECT_EQ(hunt_for_failure(problem, {}, start, 1, Budget(5.5)).fresh_cases, 6);
    const Hunt impatient = hunt_for_failure(problem, problem.contents.own_cases(), start, 1,
                                            Budget(1).with_patience(10));
    EXPECT_EQ(impatient.suite_cases, 10);
    EXPECT_EQ(impatient.fresh_cases, 0);
  });
}

}  // namespace
}  // namespace gridjudge::testing
