#include "judge/run/warm_runs.hpp"

#include "judge/verdict/ruling.hpp"

namespace gridjudge {
namespace {

constexpr std::uint64_t kRunsASample = 32;
/// A host's exit code for a run that might end in another way in a fresh process.
constexpr int kDeclined = 2;

/// A fresh process would still be well within the real limits. A longer run has little to gain.
RunLimits warm_limits(const Program& program) {
  constexpr double kLongestRun = 0.5;
  RunLimits limits = run_limits_for(program);
  limits.cpu_seconds = std::min(program.limits.time_seconds / 4, kLongestRun);
  limits.wall_seconds = 2 * limits.cpu_seconds;
  limits.memory_bytes = limits.memory_bytes / 3 * 2;
  limits.may_fill_files = false;  // A host's input is not sealed.
  return limits;
}

bool leaves_room_for_warm_runs(const ProgramRun& fresh, const Program& program) {
  return fresh.cpu_seconds < program.limits.time_seconds / 2 &&
         fresh.memory_bytes < program.limits.memory_mb * kMiB / 4 * 3;
}

}  // namespace

/// Nothing if the run says nothing of the program.
std::optional<ProgramRun> WarmRuns::try_warm(const Words& arguments, std::string_view input,
                                             HashSeed seed) {
  if (program_.record->differs_when_warm || misses_ > 1 + hits_ / 4 || !program_.warm_plan.get()) {
    sandboxes_.clear();
    return std::nullopt;
  }
  const SandboxPlan& plan = *program_.warm_plan.get();
  const Words host = with_hash_seed(plan.host, seed);
  if (!sandboxes_.contains(host)) {
    SandboxPlan seeded = plan;
    seeded.host = host;
    sandboxes_.emplace(host, std::move(seeded));
  }
  const Words order = joined(joined(program_.warm_order, {std::to_string(seed)}), arguments);
  const RunLimits limits = warm_limits(program_);
  try {
    const auto turn = program_.gate->together();
    ProgramRun run = sandboxes_.at(host).run(order, input, limits);
    if (run.stopped_by == Limit::none && run.exit_code != kDeclined && !run.wrote_files &&
        run.cpu_seconds <= limits.cpu_seconds && run.memory_bytes <= limits.memory_bytes) {
      ++hits_;
      return run;
    }
  } catch (const MachineError&) {
    // If the machine is at fault, the fresh run will say so.
  }
  ++misses_;
  served_ = 0;
  sandboxes_.erase(host);
  return std::nullopt;
}

ProgramRun WarmRuns::run(const Words& arguments, std::string_view input,
                         const std::function<bool(std::string_view)>& passes,
                         const std::function<ProgramRun()>& run_fresh, HashSeed seed) {
  std::optional<ProgramRun> warm = try_warm(arguments, input, seed);
  if (!warm) return run_fresh();
  if (warm->succeeded() && served_++ % kRunsASample != 0 && passes(warm->output)) {
    warm->is_warm = true;
    return std::move(*warm);
  }
  ProgramRun fresh = run_fresh();
  const bool agree = fresh.succeeded() == warm->succeeded() &&
                     (!fresh.succeeded() ||
                      (fresh.output == warm->output && leaves_room_for_warm_runs(fresh, program_)));
  if (!agree) program_.record->differs_when_warm = true;
  return fresh;
}

}  // namespace gridjudge
