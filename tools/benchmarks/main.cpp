// The Google Benchmark suite: every stage of every registered problem, as PROBLEM/PROFILE/STAGE.

#include <deque>

#include <benchmark/benchmark.h>

#include "core/system/machine.hpp"
#include "core/system/threads.hpp"
#include "package/open/open_problem.hpp"
#include "profiling/workload.hpp"

namespace gridjudge {
namespace {

constexpr std::uint64_t kCases = 50'000;

void add_benchmark(const std::string& prefix, const Stage& stage, int threads) {
  const auto measure = [stage, threads](benchmark::State& state) {
    with_threads(threads, [&] {
      for ([[maybe_unused]] const auto iteration : state) stage.run();
    });
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(stage.cases));
    state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(stage.bytes));
  };
  const std::string name = fmt::format("{}/{}/threads:{}", prefix, stage.name, threads);
  // CPU time would leave out TBB's workers.
  benchmark::RegisterBenchmark(name.c_str(), measure)->UseRealTime()->Unit(benchmark::kMillisecond);
}

bool run_benchmarks() {
  std::deque<Workload> workloads;
  for (const Problem& problem : native_problems()) {
    for (const std::string profile : {"default", "uniform", "any"}) {
      const Workload& workload = workloads.emplace_back(problem, profile, kCases);
      const std::string prefix = fmt::format("{}/{}", problem.id, profile);
      for (const Stage& stage : workload.stages()) add_benchmark(prefix, stage, 1);
      if (usable_cores() > 1) add_benchmark(prefix, workload.pipeline(), usable_cores());
    }
  }
  benchmark::AddCustomContext("simd_target", this_machine().simd_target);
  benchmark::AddCustomContext("gridjudge_build", std::string(this_build().type));
  return benchmark::RunSpecifiedBenchmarks() > 0;
}

}  // namespace
}  // namespace gridjudge

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  return gridjudge::run_benchmarks() ? 0 : 2;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 3;
}
