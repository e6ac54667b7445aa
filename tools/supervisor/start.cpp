#include "start.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstdio>
#include <span>
#include <utility>

namespace gridjudge::supervisor {
namespace {

void set_limit(int resource, rlim_t wanted) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  // Programs often lift their own stack limit. The memory limit still bounds the stack.
  if (resource != RLIMIT_STACK) limit.rlim_max = limit.rlim_cur;
  setrlimit(resource, &limit);
}

/// RLIMIT_AS is not among these: Java and Node reserve far more than they use, and a refused
/// allocation looks like a crash. The supervisor watches resident memory instead.
void set_limits(const Launch& launch) {
  set_limit(RLIMIT_STACK, launch.limits.stack_bytes());
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_NOFILE, kMostOpenFiles);
  const Setting& setting = launch.setting;
  const bool has_landlock = setting.confinement == Confinement::landlock;
  if (has_landlock) set_limit(RLIMIT_FSIZE, setting.scratch_bytes);
  if (!launch.limits.may_fill_files) set_limit(RLIMIT_FSIZE, 0);
  // RLIMIT_NPROC counts all the user's processes, the supervisor among them. If the user has
  // others, no exact limit can be set. A loose one then keeps a fork bomb from taking the machine
  // down before the supervisor's next look stops the run.
  constexpr rlim_t kRoomForOthers = 2048;
  struct sysinfo machine {};
  if (setting.is_alone) {
    set_limit(RLIMIT_NPROC, launch.limits.tasks + 1);
  } else if (has_landlock && sysinfo(&machine) == 0) {
    set_limit(RLIMIT_NPROC, machine.procs + kRoomForOthers);
  }
}

bool load_filter(std::span<const sock_filter> filter) {
  const sock_fprog program{static_cast<unsigned short>(filter.size()),
                           const_cast<sock_filter*>(filter.data())};
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

/// Lets a run signal only its first process and its process group. This filter is built here, and
/// not with the others, because it needs the id of the new process.
bool guard_signals() {
  const auto own = static_cast<std::uint32_t>(getpid());
  const auto filter = std::to_array<sock_filter>({
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_kill, 4, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_tkill, 3, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_tgkill, 2, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_rt_sigqueueinfo, 1, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_rt_tgsigqueueinfo, 0, 5),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)),
      BPF_JUMP(BPF_JMP | BPF_JEQ, own, 3, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ, -own, 2, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ, 0, 1, 0),
      BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | EPERM),
      BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW),
  });
  return load_filter(filter);
}

bool enter_landlock(const Setting& setting) {
  signal(SIGXFSZ, SIG_IGN);  // Writes then fail, as on a full file system.
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && setting.rules.enter() && guard_signals() &&
         load_filter(setting.filter);
}

int become_program(void* argument) {
  Launch& launch = *static_cast<Launch*>(argument);
  for (int stream = 0; stream < std::ssize(launch.streams); ++stream) {
    if (launch.streams[stream] >= 0) dup2(launch.streams[stream], stream);
  }
  setpgid(0, 0);  // A signal to its own group must not reach the supervisor.
  // With the same addresses every time, even a stray read gives the same verdict on every grading.
  personality(ADDR_NO_RANDOMIZE);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  const bool may_start =
      launch.setting.confinement != Confinement::landlock || enter_landlock(launch.setting);
  const int why_not = errno;
  set_limits(launch);
  // A newly written executable cannot be run while it is open for writing, and a child of gridjudge
  // that has not yet called exec may still hold it so.
  for (int attempt = 0; may_start && attempt < 200; ++attempt) {
    execv(launch.words[0], launch.words);
    if (errno != ETXTBSY) break;
    usleep(10'000);
  }
  launch.error = may_start ? errno : why_not;
  _exit(127);
}

/// A run's rule for its folder in /proc holds only for as long as the kernel keeps that folder in
/// memory, so we keep it open until the next run starts.
void hold_process_folder(pid_t id) {
  static int held = -1;
  std::array<char, 32> path{};
  std::snprintf(path.data(), path.size(), "/proc/%d", id);
  close(std::exchange(held, open(path.data(), O_PATH | O_CLOEXEC)));
}

}  // namespace

pid_t start(Launch& launch) {
  // As in posix_spawn, the child borrows our memory until it executes, so nothing is copied.
  alignas(16) static std::array<char, 64 * 1024> stack;
  const pid_t child =
      clone(become_program, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD, &launch);
  if (child < 0) launch.error = errno;
  if (launch.setting.confinement == Confinement::landlock) hold_process_folder(child);
  return child;
}

}  // namespace gridjudge::supervisor
