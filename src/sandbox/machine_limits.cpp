#include "sandbox/machine_limits.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "core/system/machine.hpp"

namespace gridjudge {
namespace {

using Signs = std::vector<std::string_view>;

bool mentions(std::string_view text, const Signs& signs) {
  return std::ranges::any_of(signs, [&](auto sign) { return text.find(sign) != text.npos; });
}

/// A resource that `ulimit` can cap.
struct Ceiling {
  int resource;
  char option;
  std::string_view what;
  /// What tools print when they are denied this. A first letter is left out where its case varies.
  Signs signs;

  rlim_t height() const {
    rlimit limit{};
    getrlimit(resource, &limit);
    return limit.rlim_max;
  }
  std::string advice() const {
    return fmt::format("the machine's limit on {} is too low; raise ulimit -{}", what, option);
  }
};

const std::vector<Ceiling>& ceilings() {
  static const Signs no_memory = {"ut of memory",
                                  "memory exhausted",
                                  "insufficient memory",
                                  "memory allocation",
                                  "MemoryError",
                                  "not allocate",
                                  "not reserve",
                                  "to reserve",
                                  "failed to map",
                                  "OOM",
                                  "bad_alloc",
                                  "Segmentation",
                                  "temporarily unavailable",
                                  "pthread_create"};
  static const std::vector<Ceiling> all = {
      {RLIMIT_NOFILE, 'n', "open files", {"oo many open files", "Error 24"}},
      {RLIMIT_FSIZE, 'f', "file size", {"ile size limit", "ile too large"}},
      {RLIMIT_CPU, 't', "CPU time", {"Killed", "killed", "SIGKILL", "CPU time limit"}},
      {RLIMIT_AS, 'v', "address space", no_memory},
      {RLIMIT_DATA, 'd', "data size", no_memory},
      {RLIMIT_STACK, 's', "stack size", {"Segmentation", "SIGSEGV", "stack overflow"}},
      {RLIMIT_NPROC,
       'u',
       "processes and threads",
       {"temporarily unavailable", "EAGAIN", "fork", "pthread_create", "native thread"}}};
  return all;
}

/// The limit on processes counts the threads of all that the user runs.
bool has_room_for_tasks(rlim_t ceiling, rlim_t wanted) {
  struct sysinfo machine {};
  if (sysinfo(&machine) == 0 && machine.procs + wanted <= ceiling) return true;
  std::error_code ignored;
  for (const fs::directory_entry& process : fs::directory_iterator("/proc", ignored)) {
    struct stat tasks {};
    if (stat((process.path() / "task").c_str(), &tasks) == 0 && tasks.st_uid == getuid()) {
      wanted += tasks.st_nlink - 2;
    }
  }
  return wanted <= ceiling;
}

/// True if the ceiling may have made the run fail. The kernel does not report what it refused, so
/// in doubt we blame the machine and not the program.
bool may_have_met(const Ceiling& ceiling, const ProgramRun& run, const RunLimits& limits,
                  const SandboxPlan& plan) {
  const rlim_t height = ceiling.height();
  if (height == RLIM_INFINITY) return false;
  const bool broke_down =
      run.stopped_by == Limit::wall || (run.stopped_by == Limit::none && !run.succeeded());
  // How many processes and threads the run may have needed. One that crashed or hung may have
  // wanted all that its limits allow. For any other, we go by those that it started.
  const rlim_t tasks = broke_down ? limits.tasks : run.tasks;
  switch (ceiling.resource) {
    case RLIMIT_NOFILE:
      return broke_down && height < kMostOpenFiles;
    case RLIMIT_FSIZE:
      return height < plan.scratch_bytes && (run.wrote_files || run.signal == SIGXFSZ);
    case RLIMIT_CPU:  // The kernel enforces it by sampling, which load makes coarse.
      return broke_down && run.cpu_seconds > 0.5 * static_cast<double>(height);
    case RLIMIT_STACK:
      return broke_down && height < limits.memory_bytes && (run.signal == SIGSEGV || run.tasks > 1);
    case RLIMIT_NPROC:  // Another run may have held its share at the time.
      return !has_room_for_tasks(height, tasks + limits.tasks);
    default:  // Each thread reserves a whole stack.
      return height < tasks * limits.stack_bytes() + limits.memory_bytes;
  }
}

/// `is_suspect` says whether a ceiling that the run may have met is to be blamed.
template <class Suspect>
void check_run(const ProgramRun& run, const RunLimits& limits, const SandboxPlan& plan,
               Suspect is_suspect) {
  if (run.memory_bytes > limits.memory_bytes) return;  // No shortage makes a program use more.
  if (run.stopped_by == Limit::starved) {
    throw MachineError("the machine is too busy to run programs; try again, with fewer --threads");
  }
  if (run.stopped_by == Limit::memory) {
    throw MachineError(
        "a run was stopped at {} MiB, which is all that this machine can give it, though its limit "
        "is {} MiB; give the machine or the container more memory",
        memory_for_a_run() / kMiB, limits.memory_bytes / kMiB);
  }
  if (run.filled_disk) {
    throw MachineError("the disk is full; free some space, or set TMPDIR");
  }
  std::string advice;
  for (const Ceiling& ceiling : ceilings()) {
    if (may_have_met(ceiling, run, limits, plan) && is_suspect(ceiling)) {
      advice += (advice.empty() ? "" : "\n") + ceiling.advice();
    }
  }
  if (!advice.empty()) throw MachineError("a run failed, perhaps because {}", advice);
  if (run.was_killed() && !run.killed_itself) {
    throw MachineError(
        "a run was ended by SIG{}, which gridjudge did not send; if the machine ran out of memory, "
        "use fewer --threads",
        sigabbrev_np(run.signal));
  }
}

}  // namespace

void lift_soft_limits() {
  for (const Ceiling& ceiling : ceilings()) {
    // The size of the stack is also that of our own threads. The supervisor sets a program's.
    if (ceiling.resource == RLIMIT_STACK) continue;
    const rlimit lifted{ceiling.height(), ceiling.height()};
    setrlimit(ceiling.resource, &lifted);
  }
}

std::uint64_t memory_for_a_run() {
  static const std::uint64_t usable = usable_memory();
  // The rest is for gridjudge itself, and for what a program takes between two looks at it.
  return usable - std::min<std::uint64_t>(usable / 6, 256 * kMiB);
}

void check_machine_was_fair(const ProgramRun& run, const RunLimits& limits,
                            const SandboxPlan& plan) {
  check_run(run, limits, plan, [](const Ceiling&) { return true; });
}

void check_machine_was_fair_to_tool(const ProgramRun& run, const RunLimits& limits,
                                    const SandboxPlan& plan) {
  const bool had_its_say = run.signal == 0 && !run.output.empty();
  check_run(run, limits, plan, [&](const Ceiling& ceiling) {
    return !had_its_say || mentions(run.output, ceiling.signs);
  });
  // How GCC, its linker, Clang, Go and Rust report that a process of theirs was killed.
  const Signs of_a_kill{"Killed signal terminated", "terminated with signal 9", "command: Killed",
                        "signal: killed", "(SIGKILL)"};
  if (run.stopped_by == Limit::none &&
      (run.exit_code == 128 + SIGKILL || mentions(run.output, of_a_kill))) {
    throw MachineError(
        "a build was ended by SIGKILL, which gridjudge did not send; if the machine ran out of "
        "memory, use fewer --threads");
  }
}

std::string advice_on_limit(std::string_view message) {
  std::string advice;
  for (const Ceiling& ceiling : ceilings()) {
    if (ceiling.height() != RLIM_INFINITY && mentions(message, ceiling.signs)) {
      advice += "\n" + ceiling.advice();
    }
  }
  return advice;
}

}  // namespace gridjudge
