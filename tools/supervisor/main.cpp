// Starts programs on gridjudge's behalf, one at a time, and reports on each. Confined programs
// can neither signal nor outlive it. See src/sandbox/protocol.hpp.

#include <fcntl.h>
#include <grp.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstddef>

#include "fail.hpp"
#include "run.hpp"

namespace gridjudge::supervisor {
namespace {

/// Gives up root, who is exempt from the limit on processes and owns the files that runs can see.
void become(uid_t user, Confinement confinement) {
  const gid_t group = protocol::group_of(user);
  require((confinement != Confinement::landlock || chown(".", user, group) == 0) &&
              setgroups(0, nullptr) == 0 && setresgid(group, group, group) == 0 &&
              setresuid(user, user, user) == 0,
          "cannot become an unprivileged user");
}

std::vector<sock_filter> read_filter() {
  std::vector<sock_filter> filter(BPF_MAXINSNS);
  const ssize_t size =
      read(protocol::kFilterDescriptor, filter.data(), filter.size() * sizeof(sock_filter));
  require(size > 0, "cannot read the system call filter");
  filter.resize(size / sizeof(sock_filter));
  return filter;
}

void keep_descriptors_from_programs() {
  closefrom(protocol::kLandlockDescriptor + 1);
  for (int descriptor = protocol::kControlDescriptor; descriptor <= protocol::kLandlockDescriptor;
       ++descriptor)
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

/// A descriptor that becomes readable when a child ends, orphans included.
int watch_children() {
  require(prctl(PR_SET_CHILD_SUBREAPER, 1) == 0, "cannot adopt orphans");
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  sigprocmask(SIG_BLOCK, &signals, nullptr);
  const int descriptor = signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
  require(descriptor >= 0, "cannot watch children");
  return descriptor;
}

void greet() {
  char greeting = 0;
  const int folder = open(".", O_PATH | O_CLOEXEC);
  require(protocol::Packet(&greeting, 1).send(protocol::kControlDescriptor, {folder, -1, -1}),
          "cannot reach gridjudge");
  close(folder);
}

void serve(Context& context) {
  static protocol::Request request;
  protocol::Descriptors descriptors;
  while (const std::size_t size = protocol::Packet(&request, sizeof request)
                                      .receive(protocol::kControlDescriptor, descriptors)) {
    const std::span words(request.words.data(), size - offsetof(protocol::Request, words));
    const protocol::Reply reply = run(context, request.conditions, words, descriptors);
    for (const int descriptor : descriptors) {
      if (descriptor >= 0) close(descriptor);
    }
    send(protocol::kControlDescriptor, &reply,
         offsetof(protocol::Reply, errors) + reply.errors_size, MSG_NOSIGNAL);
  }
}

}  // namespace
}  // namespace gridjudge::supervisor

int main(int argc, char** argv) {
  using namespace gridjudge;
  using namespace gridjudge::supervisor;
  require(argc == 4, "only gridjudge starts the supervisor");
  const auto user = static_cast<uid_t>(std::atoll(argv[2]));
  Setting setting{.confinement = static_cast<Confinement>(std::atoi(argv[1])),
                  .scratch_bytes = static_cast<std::uint64_t>(std::atoll(argv[3]))};
  const bool has_namespaces = setting.confinement == Confinement::namespaces;
  require(!has_namespaces || getpid() == 1, "the supervisor is not process 1 of its sandbox");
  setting.is_alone = has_namespaces || (user != 0 && user != protocol::kNobody);
  keep_descriptors_from_programs();
  if (setting.confinement == Confinement::landlock) {
    setting.filter = read_filter();
    setting.rules.read();
  }
  if (user != 0) become(user, setting.confinement);
  // This shuts programs of the same user out of our memory and descriptors.
  require(prctl(PR_SET_DUMPABLE, 0) == 0, "cannot protect the supervisor");
  umask(022);
  Context context{std::move(setting), watch_children()};
  greet();
  serve(context);
}
