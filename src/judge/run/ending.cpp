#include "judge/run/ending.hpp"

#include <cstring>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"

namespace gridjudge {
namespace {

double wall_limit(const Program& program) {
  return std::max(kUsualGrace, program.grace) * program.limits.time_seconds + 1;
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

}  // namespace gridjudge
