#include "host.hpp"

#include <sys/ioctl.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdlib>

namespace gridjudge::supervisor {

Host::~Host() {
  if (id > 0 && kill(id, SIGKILL) == 0) waitpid(id, nullptr, __WALL);
}

bool Host::send(std::span<const char> order) const {
  // An empty pipe has room for any order, so the write cannot block.
  int unread = 0;
  return ioctl(orders.reading(), FIONREAD, &unread) == 0 && unread == 0 &&
         write(orders.writing(), order.data(), order.size()) == std::ssize(order) &&
         kill(id, SIGCONT) == 0;
}

RunFacts Host::take_report() const {
  std::array<char, 64> line{};
  reports.read_some().copy(line.data(), line.size() - 1);
  char* cursor = line.data();
  const auto next = [&] { return std::strtoull(cursor, &cursor, 10); };
  return {.exit_code = static_cast<int>(next()),
          .cpu_seconds = static_cast<double>(next()) / 1e6,
          .memory_bytes = next() * 1024};
}

void Host::pause() const { kill(id, SIGSTOP); }

}  // namespace gridjudge::supervisor
