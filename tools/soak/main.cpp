// Holds the engines against the reference solvers on as many mixed cases as it is asked for, on
// each SIMD target of the machine.

#include <atomic>
#include <cstdio>

#include <fmt/format.h>
#include <hwy/targets.h>
#include <oneapi/tbb/parallel_for.h>

#include "core/system/progress.hpp"
#include "core/system/threads.hpp"
#include "core/text/display.hpp"
#include "package/open/open_problem.hpp"
#include "problem/batch_solver.hpp"
#include "problem/case_supply.hpp"

namespace gridjudge {
namespace {

constexpr std::uint64_t kBatch = 500;

/// Prints the cases on which the two differ, and counts them.
std::uint64_t count_differences(const Problem& problem, std::uint64_t seed, std::uint64_t batch) {
  const std::string text = CaseSupply(problem, seed).mixed(batch * kBatch, kBatch);
  const SolvedText engine = problem.batch_solver().solve(text, {.method = Method::engine});
  const SolvedText reference = problem.batch_solver().solve(text, {.method = Method::reference});
  std::uint64_t differences = 0;
  for (std::size_t i = 0; i < kBatch; ++i) {
    const SolvedCase& ours = engine.cases.at(i);
    if (ours.valid && ours.answer == reference.cases.at(i).answer) continue;
    ++differences;
    fmt::print("engine {}, reference {}, on:\n{}", ours.answer, reference.cases[i].answer,
               engine.text_of(i, text));
  }
  return differences;
}

bool soak(const Problem& problem, std::int64_t target, std::uint64_t cases, std::uint64_t seed) {
  hwy::GetChosenTarget().Update(target);
  const std::uint64_t batches = (cases + kBatch - 1) / kBatch;
  std::atomic<std::uint64_t> differences = 0;
  with_threads(usable_cores(), [&] {
    Progress progress(std::string(problem.title), batches * kBatch);
    tbb::parallel_for(std::uint64_t{0}, batches, [&](std::uint64_t batch) {
      differences += count_differences(problem, seed, batch);
      progress.advance(kBatch);
    });
  });
  fmt::print("{}: {} on {}, {}\n", problem.title, counted(batches * kBatch, "case"),
             hwy::TargetName(target), counted(differences, "difference"));
  return differences == 0;
}

}  // namespace
}  // namespace gridjudge

int main(int argc, char** argv) try {
  using gridjudge::parse_number;
  const auto cases = parse_number<std::uint64_t>(argc > 1 ? argv[1] : "");
  const auto seed = parse_number<std::uint64_t>(argc > 2 ? argv[2] : "1");
  if (argc > 3 || !cases || *cases == 0 || !seed) {
    std::fputs("Usage: gridjudge-soak CASES [SEED]\n", stderr);
    return 2;
  }
  bool agree = true;
  for (const auto& problem : gridjudge::native_problems()) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
      agree &= gridjudge::soak(problem, target, *cases, *seed);
  }
  return agree ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 3;
}
