#include "judge/run/runner.hpp"

#include <cstring>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"

namespace gridjudge {
namespace {

/// One in this many warm runs is checked against a fresh one.
constexpr std::uint64_t kRunsASample = 32;
/// A host's exit code for a run that might end in another way in a fresh process.
constexpr int kDeclined = 2;

double wall_limit(const Program& program) {
  return std::max(kUsualGrace, program.grace) * program.limits.time_seconds + 1;
}

/// These are so tight that a fresh process, which also pays for its start, would still be well
/// within the real limits. A longer run has little to gain from being warm.
RunLimits warm_limits(const Program& program) {
  constexpr double kLongestRun = 0.5;
  RunLimits limits = run_limits_for(program);
  limits.cpu_seconds = std::min(program.limits.time_seconds / 4, kLongestRun);
  limits.wall_seconds = 2 * limits.cpu_seconds;
  limits.memory_bytes = limits.memory_bytes / 3 * 2;
  // A host's input file is not sealed, so a run that could write files could change it.
  limits.may_fill_files = false;
  return limits;
}

bool leaves_room_for_warm_runs(const ProgramRun& fresh, const Program& program) {
  return fresh.cpu_seconds < program.limits.time_seconds / 2 &&
         fresh.memory_bytes < program.limits.memory_mb * kMiB / 4 * 3;
}

}  // namespace

RunLimits run_limits_for(const Program& program) {
  return {.cpu_seconds = program.limits.time_seconds * program.grace,
          .wall_seconds = wall_limit(program),
          .memory_bytes = program.limits.memory_mb * kMiB,
          .output_bytes = program.limits.output_mb * kMiB,
          .errors_are_output = program.errors_are_output};
}

std::optional<Breach> breach_of(const ProgramRun& run, const Program& program) {
  const Limits& limits = program.limits;
  if (run.stopped_by == Limit::output)
    return Breach{Limit::output, fmt::format("printed more than {} MiB", limits.output_mb)};
  if (run.memory_bytes > limits.memory_mb * kMiB)
    return Breach{Limit::memory, fmt::format("used more than {} MiB", limits.memory_mb)};
  if (run.stopped_by == Limit::scratch_files)
    return Breach{Limit::scratch_files,
                  fmt::format("made more than {}", counted(kMostScratchFiles, "file"))};
  if (run.cpu_seconds > limits.time_seconds)
    return Breach{Limit::cpu, fmt::format("used more than {:g} s of CPU", limits.time_seconds)};
  if (run.stopped_by == Limit::wall)
    return Breach{Limit::wall, fmt::format("was still waiting after {:g} s", wall_limit(program))};
  if (run.stopped_by == Limit::deadline)
    return Breach{
        Limit::deadline,
        fmt::format("was stopped after {:.1f} s, its share of the total time", run.wall_seconds)};
  if (run.stopped_by == Limit::tasks)
    return Breach{Limit::tasks,
                  fmt::format("started more than {} processes and threads", RunLimits{}.tasks)};
  return std::nullopt;
}

std::string describe_crash(const ProgramRun& run) {
  std::string text = fmt::format("exit code {}", run.exit_code);
  if (const char* name = sigabbrev_np(run.signal); run.signal != 0) {
    text = name != nullptr ? fmt::format("SIG{} ({})", name, sigdescr_np(run.signal))
                           : fmt::format("signal {}", run.signal);
  }
  constexpr std::size_t kLongestTail = 1000;
  const std::string_view errors = trim(run.errors);
  if (errors.empty()) return text;
  const std::size_t skipped = errors.size() - std::min(errors.size(), kLongestTail);
  return text + (skipped > 0 ? "\n…" : "\n") + to_valid_utf8(errors.substr(skipped));
}

Speaker Runner::speaker(const Invocation& call) {
  Words command = program_.command_with(call.arguments, call.seed);
  if (!call.environment.empty())
    command = joined(joined({"/usr/bin/env"}, call.environment), command);
  return {sandbox_, std::move(command), limits, call.files};
}

ProgramRun Runner::run(const Invocation& call) {
  const Words command = speaker(call).command;
  const auto run_once = [&] { return sandbox_.run(command, call.input, limits, call.files); };
  if (reruns_alone_) return rerun_if_in_doubt(run_once);
  const auto turn = program_.gate->together();
  return run_once();
}

ProgramRun Runner::rerun_if_in_doubt(const std::function<ProgramRun()>& run_once) {
  const auto is_in_doubt = [&](const ProgramRun& run) {
    if (run.stopped_by == Limit::starved || run.was_killed()) return true;
    if (run.stopped_by != Limit::none && program_.grace >= kSureGrace) return false;
    const std::optional<Breach> breach = breach_of(run, program_);
    // Once a program has had to be stopped while it ran alone, we believe later stops for the same
    // limit. Otherwise an endless loop would hold up every thread on every case.
    return breach && (breach->limit == Limit::cpu || breach->limit == Limit::wall) &&
           run.stopped_by != Limit::deadline &&
           !(run.stopped_by == Limit::cpu && program_.record->stopped_for_cpu) &&
           !(run.stopped_by == Limit::wall && program_.record->stopped_for_wall);
  };
  auto shared_turn = program_.gate->together();
  ProgramRun run = run_once();
  shared_turn.unlock();
  if (!is_in_doubt(run)) return run;

  const auto turn = program_.gate->alone();
  if (!is_in_doubt(run)) return run;  // Another thread has settled it while we waited.
  run = run_once();
  run.killed_itself = run.was_killed() && program_.may_send_signals;
  if (run.stopped_by == Limit::cpu) program_.record->stopped_for_cpu = true;
  if (run.stopped_by == Limit::wall) program_.record->stopped_for_wall = true;
  return run;
}

/// Empty if there is no host, too many warm runs have been in vain, or this one cannot be trusted.
std::optional<ProgramRun> Runner::try_warm(const Invocation& call) {
  if (program_.record->differs_when_warm || misses_ > 1 + hits_ / 4 || !program_.warm_plan.get()) {
    warm_sandboxes_.clear();
    return std::nullopt;
  }
  const SandboxPlan& plan = *program_.warm_plan.get();
  const Words host = with_hash_seed(plan.host, call.seed);
  if (!warm_sandboxes_.contains(host)) {
    SandboxPlan seeded = plan;
    seeded.host = host;
    warm_sandboxes_.emplace(host, std::move(seeded));
  }
  const Words order =
      joined(joined(program_.warm_order, {std::to_string(call.seed)}), call.arguments);
  const RunLimits tight = warm_limits(program_);
  try {
    const auto turn = program_.gate->together();
    ProgramRun run = warm_sandboxes_.at(host).run(order, call.input, tight);
    if (run.stopped_by == Limit::none && run.exit_code != kDeclined && !run.wrote_files &&
        run.cpu_seconds <= tight.cpu_seconds && run.memory_bytes <= tight.memory_bytes) {
      ++hits_;
      return run;
    }
  } catch (const MachineError&) {
    // If the machine is at fault, the fresh run will say so.
  }
  ++misses_;
  served_ = 0;
  warm_sandboxes_.erase(host);
  return std::nullopt;
}

ProgramRun Runner::run_warm(const Invocation& call,
                            const std::function<bool(std::string_view)>& passes) {
  std::optional<ProgramRun> warm = try_warm(call);
  if (!warm) return run(call);
  if (warm->succeeded() && served_++ % kRunsASample != 0 && passes(warm->output)) {
    warm->is_warm = true;
    return std::move(*warm);
  }
  ProgramRun fresh = run(call);
  const bool agree = fresh.succeeded() == warm->succeeded() &&
                     (!fresh.succeeded() ||
                      (fresh.output == warm->output && leaves_room_for_warm_runs(fresh, program_)));
  if (!agree) program_.record->differs_when_warm = true;
  return fresh;
}

}  // namespace gridjudge
