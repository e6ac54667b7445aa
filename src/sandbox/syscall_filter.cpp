#include "sandbox/syscall_filter.hpp"

#include <fcntl.h>
#include <linux/fs.h>
#include <sched.h>
#include <sys/socket.h>

#include <initializer_list>
#include <memory>

#include <seccomp.h>

#include "core/system/child_process.hpp"

namespace gridjudge {
namespace {

class Filter {
 public:
  /// Makes each of `calls` fail with `error`, where its arguments meet `conditions`.
  void refuse(std::initializer_list<const char*> calls, int error = EPERM,
              std::initializer_list<scmp_arg_cmp> conditions = {}) {
    for (const char* call : calls) {
      check(seccomp_rule_add_array(context_.get(), SCMP_ACT_ERRNO(error),
                                   seccomp_syscall_resolve_name(call), conditions.size(),
                                   conditions.begin()));
    }
  }

  /// The same for some requests of `fcntl` or `ioctl`.
  void refuse_requests(const char* call, std::initializer_list<scmp_datum_t> requests,
                       int error = EPERM) {
    for (const scmp_datum_t request : requests)
      refuse({call}, error, {{1, SCMP_CMP_MASKED_EQ, UINT32_MAX, request}});
  }

  /// For calls that are newer than libseccomp may be. Their numbers are the same everywhere.
  void pretend_absent(std::initializer_list<int> calls) {
    for (const int call : calls)
      check(seccomp_rule_add(context_.get(), SCMP_ACT_ERRNO(ENOSYS), call, 0));
  }

  std::string program() const {
    const File file = memory_file("filter");
    check(seccomp_export_bpf(context_.get(), file.descriptor()));
    return read_start(file, file.size());
  }

 private:
  static void check(int result) {
    if (result < 0) throw MachineError("cannot build the system call filter (error {})", -result);
  }

  std::unique_ptr<void, void (*)(void*)> context_{seccomp_init(SCMP_ACT_ALLOW), seccomp_release};
};

/// Refuses what namespaces would have made harmless. Landlock protects the contents of files, but
/// neither their attributes nor the user's other processes.
void stand_in_for_namespaces(Filter& filter) {
  // Linkers and build scripts expect these to succeed.
  filter.refuse({"chmod", "fchmod", "fchmodat", "chown", "fchown", "lchown", "fchownat", "utime",
                 "utimes", "futimesat", "utimensat"},
                0);
  filter.refuse({"removexattr", "lremovexattr", "fremovexattr"});
  // fchmodat2, setxattrat, removexattrat and file_setattr.
  filter.pretend_absent({452, 463, 466, 469});
  filter.refuse_requests("ioctl", {FS_IOC_SETFLAGS, FS_IOC_FSSETXATTR, FS_IOC_SETVERSION});
  // Before Linux 6.2, Landlock lets a file that can be read be emptied. And it checks nothing of an
  // open with the access mode 3, which asks for neither reading nor writing.
  filter.refuse({"truncate"});
  for (const auto& [mask, flags] : {std::pair<scmp_datum_t, scmp_datum_t>{O_ACCMODE, O_ACCMODE},
                                    {O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC}}) {
    filter.refuse({"open"}, EPERM, {{1, SCMP_CMP_MASKED_EQ, mask, flags}});
    filter.refuse({"openat"}, EPERM, {{2, SCMP_CMP_MASKED_EQ, mask, flags}});
  }
  filter.refuse({"openat2"}, ENOSYS);
  // A run must stay one process group, so that one signal ends all of it. The calls that send
  // signals by process id are filtered in the supervisor's guard_signals().
  filter.refuse({"setsid", "setpgid", "pidfd_send_signal"});
  filter.refuse_requests("fcntl", {F_SETOWN, F_SETOWN_EX});
  filter.refuse_requests("ioctl", {FIOSETOWN, SIOCSPGRP});
  // A socket of a datagram pair could send to the machine's services. The other calls reach its
  // sockets, shared memory, semaphores and message queues.
  filter.refuse({"socketpair"}, EPERM, {{1, SCMP_CMP_MASKED_EQ, 2, 2}});
  filter.refuse({"bind", "connect", "shmat", "shmctl", "semop", "semtimedop", "semctl", "msgsnd",
                 "msgrcv", "msgctl", "mq_unlink"});
}

/// All runs read the same system files. If one run could do something to such a file that another
/// can notice, such as locking it, a run could pass a hidden input on to the other.
void close_channels_through_files(Filter& filter) {
  // Compilers lock their caches and give advice on reading, so these only seem to succeed.
  filter.refuse({"flock", "fadvise64", "readahead"}, 0);
  filter.refuse_requests("fcntl", {F_SETLK, F_SETLKW, F_OFD_SETLK, F_OFD_SETLKW}, 0);
  filter.refuse_requests("fcntl", {F_SETLEASE, F_NOTIFY, F_SET_RW_HINT}, EINVAL);
  filter.refuse({"inotify_init", "inotify_init1", "fanotify_init"}, ENOSYS);
  // These tell which pages of a file are in memory. The number is that of cachestat.
  filter.refuse({"mincore", "preadv2"}, ENOSYS);
  filter.pretend_absent({451});
}

std::string build_syscall_filter(Confinement confinement) {
  Filter filter;
  // The network.
  filter.refuse({"socket"});
  // State that outlives a process, or memory that no process is charged for.
  filter.refuse({"shmget", "semget", "msgget", "mq_open", "add_key", "request_key", "keyctl",
                 "setxattr", "lsetxattr", "fsetxattr"});
  filter.refuse({"memfd_create"}, ENOSYS);
  close_channels_through_files(filter);
  // Reaching into, starving or limiting another process.
  filter.refuse({"ptrace", "process_vm_readv", "process_vm_writev", "pidfd_getfd", "setpriority",
                 "ioprio_set"});
  filter.refuse(
      {"prlimit64", "sched_setaffinity", "sched_setattr", "sched_setparam", "sched_setscheduler"},
      EPERM, {{0, SCMP_CMP_NE, 0, 0}});
  // New namespaces. A filter cannot read clone3's flags; on ENOSYS the C library uses clone.
  filter.refuse({"unshare", "setns", "mount", "umount2", "pivot_root", "chroot"});
  filter.refuse({"clone"}, EPERM, {{0, SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, CLONE_NEWUSER}});
  filter.refuse({"clone3"}, ENOSYS);
  // Large parts of the kernel that no solution needs.
  filter.refuse({"io_uring_setup", "bpf", "perf_event_open", "userfaultfd", "syslog"}, ENOSYS);
  if (confinement == Confinement::landlock) stand_in_for_namespaces(filter);
  return filter.program();
}

}  // namespace

std::string_view syscall_filter(Confinement confinement) {
  if (confinement == Confinement::none) return "";
  if (confinement == Confinement::landlock) {
    static const std::string stricter = build_syscall_filter(confinement);
    return stricter;
  }
  static const std::string program = build_syscall_filter(confinement);
  return program;
}

}  // namespace gridjudge
