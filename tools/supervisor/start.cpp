#include "start.hpp"

#include <sched.h>
#include <sys/personality.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>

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
  if (!launch.limits.may_fill_files) set_limit(RLIMIT_FSIZE, 0);
  // Outside a sandbox this would count all the user's processes. Inside, the supervisor is one.
  if (launch.confined) set_limit(RLIMIT_NPROC, launch.limits.tasks + 1);
}

int become_program(void* argument) {
  Launch& launch = *static_cast<Launch*>(argument);
  for (int stream = 0; stream < std::ssize(launch.streams); ++stream) {
    if (launch.streams[stream] >= 0) dup2(launch.streams[stream], stream);
  }
  setpgid(0, 0);  // A signal to its own group must not reach the supervisor.
  set_limits(launch);
  if (launch.limits.fixed_addresses) personality(ADDR_NO_RANDOMIZE);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  // A fresh executable is busy for as long as a half-started child of gridjudge holds it open.
  for (int attempt = 0; attempt < 200; ++attempt) {
    execv(launch.words[0], launch.words);
    if (errno != ETXTBSY) break;
    usleep(10'000);
  }
  launch.error = errno;
  _exit(127);
}

}  // namespace

pid_t start(Launch& launch) {
  // As in posix_spawn, the child borrows our memory until it executes, so nothing is copied.
  alignas(16) static std::array<char, 64 * 1024> stack;
  const pid_t child =
      clone(become_program, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD, &launch);
  if (child < 0) launch.error = errno;
  return child;
}

}  // namespace gridjudge::supervisor
