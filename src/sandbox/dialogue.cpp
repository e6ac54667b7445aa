// Two runs joined by pipes. We hold all four ends ourselves, so a side learns that the other has
// gone only when we tell it.

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "sandbox/machine_limits.hpp"
#include "sandbox/supervisor.hpp"

namespace gridjudge {
namespace {

constexpr std::size_t kPipeBytes = kMiB;  // As in problemtools.

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_file_error("open", "a pipe");
    reading = File(ends[0], "pipe");
    writing = File(ends[1], "pipe");
    fcntl(ends[0], F_SETPIPE_SZ, kPipeBytes);
    fchmod(ends[0], 0666);  // For a program of another user that opens /dev/stdin.
  }

  File reading{-1, ""};
  File writing{-1, ""};
};

/// Waits until either can be read, or for `timeout_ms`. True if the first can.
bool is_readable_before(int first, int second, int timeout_ms = -1) {
  std::array<pollfd, 2> events{{{first, POLLIN, 0}, {second, POLLIN, 0}}};
  while (poll(events.data(), events.size(), timeout_ms) < 0) {
    if (errno != EINTR) throw_file_error("watch", "a dialogue");
  }
  return events[0].revents != 0;
}

/// Throws away what a side prints, so that it never blocks. Returns true once the side has ended,
/// or false once `enough(bytes dropped)` holds.
template <class Enough>
bool listen_until_end(int supervisor, const Pipe& speech, Enough enough) {
  constexpr int kPatienceMs = 5;
  const File nowhere = File::open("/dev/null", O_WRONLY);
  for (std::uint64_t dropped = 0; !enough(dropped);) {
    if (is_readable_before(supervisor, speech.reading.descriptor(), kPatienceMs)) return true;
    dropped +=
        std::max<ssize_t>(0, splice(speech.reading.descriptor(), nullptr, nowhere.descriptor(),
                                    nullptr, kPipeBytes, SPLICE_F_NONBLOCK));
  }
  return false;
}

/// After the program has failed: true if the validator ends by itself, and false if it comes to
/// wait for more input. We ask this because the order in which the two happened to end is a race.
bool ends_unprompted(int validator, const Pipe& speech, const File& board) {
  const auto idle_looks = [&] {
    return protocol::read_activity(board.descriptor(), protocol::Seat::validator).idle_looks;
  };
  // The supervisor's next look at the validator may have begun before the program's last output
  // arrived, so only the look after that proves it idle.
  const std::uint64_t surely_idle = idle_looks() + 2;
  return listen_until_end(validator, speech,
                          [&](std::uint64_t) { return idle_looks() >= surely_idle; });
}

}  // namespace

Dialogue run_dialogue(const Speaker& program, const Speaker& validator, int accepting_code) {
  // Both sandboxes are up before either clock starts.
  auto& program_side = program.sandbox.supervisor_holding(program.files);
  auto& validator_side = validator.sandbox.supervisor_holding(validator.files);
  const auto converse = [&] {
    Pipe to_program;
    Pipe to_validator;
    const File board = memory_file("board");
    RunLimits patient = validator.limits;
    patient.wall_seconds += program.limits.wall_seconds;
    validator_side.begin(
        validator.command, {.limits = patient, .seat = protocol::Seat::validator},
        {to_validator.reading.descriptor(), to_program.writing.descriptor(), board.descriptor()});
    program_side.begin(
        program.command, {.limits = program.limits, .seat = protocol::Seat::program},
        {to_program.reading.descriptor(), to_validator.writing.descriptor(), board.descriptor()});

    Dialogue dialogue;
    if (is_readable_before(validator_side.descriptor(), program_side.descriptor())) {
      dialogue = {.validator = validator_side.finish(), .validator_ended_first = true};
      to_program.writing = File(-1, "");
      // Most programs now end by themselves, which is cheaper than a new sandbox.
      constexpr int kPartingMs = 30;
      if (dialogue.validator.exit_code != accepting_code &&
          !is_readable_before(program_side.descriptor(), -1, kPartingMs)) {
        program.sandbox.supervisor_.reset();
        return dialogue;
      }
      listen_until_end(program_side.descriptor(), to_validator,
                       [](std::uint64_t dropped) { return dropped > kPipeBytes; });
      to_validator.reading = File(-1, "");
      dialogue.program = program_side.finish();
      return dialogue;
    }
    dialogue.program = program_side.finish();
    dialogue.validator_ended_first =
        !dialogue.program.succeeded() &&
        ends_unprompted(validator_side.descriptor(), to_program, board);
    to_validator.writing = File(-1, "");
    listen_until_end(validator_side.descriptor(), to_program, [](std::uint64_t) { return false; });
    dialogue.validator = validator_side.finish();
    return dialogue;
  };
  try {
    return naming_limits(converse);
  } catch (...) {
    // A side may still be running.
    program.sandbox.supervisor_.reset();
    validator.sandbox.supervisor_.reset();
    throw;
  }
}

}  // namespace gridjudge
