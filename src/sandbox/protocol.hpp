#pragma once

// What gridjudge and its supervisor (tools/supervisor) say to each other, one packet a message.
// The supervisor's arguments are three numbers: its Confinement, the user to become or 0, and the
// bytes of scratch space. It greets with a descriptor of its working folder. Each Request then
// carries the descriptor of the run's input, and is answered by a Reply. Both sides come from one
// build.

#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include "sandbox/limits.hpp"

namespace gridjudge::protocol {

inline constexpr int kControlDescriptor = 3;
/// A file that holds the latest run's standard output. Were the supervisor to hold the output
/// in memory, every later run would inherit its size as a peak.
inline constexpr int kOutputDescriptor = 4;
inline constexpr int kSupervisorDescriptor = 5;
inline constexpr int kFilterDescriptor = 6;
/// A file of rules. Each is a decimal number of rights, an absolute path and a NUL. The first has
/// no path, and gives all the rights that Landlock is to handle. With namespaces, this descriptor
/// and the next are the socket of map_users() instead.
inline constexpr int kLandlockDescriptor = 7;

inline constexpr unsigned kNobody = 65534;
// Neither systemd nor any common tool hands out user or group ids from this range.
inline constexpr unsigned kFirstOwnId = 0x7000'0000;
inline constexpr unsigned kLastOwnId = 0x7FEF'FFFF;

/// All users from our own range share one group, so that a folder can be closed to them at once.
constexpr unsigned group_of(unsigned user) { return user == kNobody ? kNobody : kFirstOwnId; }

/// The descriptors that go with a packet. Absent ones are -1, and come last. A request carries the
/// run's input and, in a dialogue, also its output and the board, which is a file in which each
/// side's supervisor posts its Activity.
using Descriptors = std::array<int, 3>;

enum class Seat : std::uint8_t { program, validator };

struct Activity {
  double busy_seconds = 0;       ///< On a core, or waiting for one.
  std::uint64_t idle_looks = 0;  ///< How often all its threads were found asleep.
};

inline Activity read_activity(int board, Seat seat) {
  Activity activity;
  const bool posted =
      pread(board, &activity, sizeof activity, static_cast<int>(seat) * sizeof activity) > 0;
  return posted ? activity : Activity{};
}

inline bool post_activity(int board, Seat seat, const Activity& activity) {
  return pwrite(board, &activity, sizeof activity, static_cast<int>(seat) * sizeof activity) > 0;
}

struct Conditions {
  RunLimits limits;
  bool merge_errors = false;
  Seat seat = Seat::program;
  /// If not 0, the request's first `host_words` words are the command of a host, which is started
  /// unless it is still running. The other words are an order to it. See SandboxPlan::host.
  std::size_t host_words = 0;
};

struct Request {
  Conditions conditions;
  std::array<char, 32 * 1024> words;  ///< Each ends with a NUL. Only the used part is sent.
};

struct Reply {
  int start_error = 0;  ///< An errno value, if the program could not be started.
  RunFacts facts;
  std::uint64_t output_size = 0;
  std::size_t errors_size = 0;
  /// The end of standard error, with room for a long trace. Only the used part is sent.
  std::array<char, 48 * 1024> errors;
};

/// One packet, with room for descriptors beside it.
class Packet {
 public:
  Packet(void* bytes, std::size_t size) : bytes_{bytes, size} {
    header_.msg_iov = &bytes_;
    header_.msg_iovlen = 1;
    header_.msg_control = control_.data();
    header_.msg_controllen = control_.size();
  }
  Packet(const Packet&) = delete;
  Packet& operator=(const Packet&) = delete;

  bool send(int socket, const Descriptors& descriptors) {
    const std::size_t size =
        (std::ranges::find(descriptors, -1) - descriptors.begin()) * sizeof(int);
    header_.msg_controllen = CMSG_SPACE(size);
    cmsghdr* rights = CMSG_FIRSTHDR(&header_);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(size);
    std::memcpy(CMSG_DATA(rights), descriptors.data(), size);
    return sendmsg(socket, &header_, MSG_NOSIGNAL) > 0;
  }

  /// The packet's size, or 0 once the other side is gone.
  std::size_t receive(int socket, Descriptors& descriptors) {
    descriptors.fill(-1);
    ssize_t size = 0;
    do {
      size = recvmsg(socket, &header_, MSG_CMSG_CLOEXEC);
    } while (size < 0 && errno == EINTR);
    if (size <= 0) return 0;
    if (const cmsghdr* rights = CMSG_FIRSTHDR(&header_)) {
      std::memcpy(descriptors.data(), CMSG_DATA(rights), rights->cmsg_len - CMSG_LEN(0));
    }
    return size;
  }

 private:
  iovec bytes_;
  msghdr header_{};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(Descriptors))> control_{};
};

}  // namespace gridjudge::protocol
