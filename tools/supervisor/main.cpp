// Starts programs on gridjudge's behalf, one at a time, and reports on each. In a sandbox it is
// process 1, which the programs can neither signal nor outlive. See src/sandbox/protocol.hpp.

#include <fcntl.h>
#include <grp.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstddef>
#include <string_view>

#include "fail.hpp"
#include "run.hpp"

namespace gridjudge::supervisor {
namespace {

/// Root ignores the limit on processes, and owns the files that the sandbox shows.
void give_up_root() {
  constexpr unsigned kId = protocol::kNobody;
  require(
      setgroups(0, nullptr) == 0 && setresgid(kId, kId, kId) == 0 && setresuid(kId, kId, kId) == 0,
      "cannot become an unprivileged user");
}

void keep_descriptors_from_programs() {
  closefrom(protocol::kOutputDescriptor + 1);
  for (const int descriptor : {protocol::kControlDescriptor, protocol::kOutputDescriptor}) {
    require(fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0, "only gridjudge starts the supervisor");
  }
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
    const protocol::Reply reply = run(context, request.terms, words, descriptors);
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
  const bool confined = argc > 1 && std::string_view(argv[1]) == protocol::kConfinedArgument;
  require(!confined || getpid() == 1, "the supervisor is not process 1 of its sandbox");
  keep_descriptors_from_programs();
  if (confined && getuid() == 0) give_up_root();
  // This shuts programs of the same user out of our memory and descriptors.
  require(prctl(PR_SET_DUMPABLE, 0) == 0, "cannot protect the supervisor");
  umask(022);
  Context context{.confined = confined, .child_ended = watch_children()};
  greet();
  serve(context);
}
