#pragma once

#include <chrono>

#include "descendants.hpp"
#include "sandbox/protocol.hpp"

namespace gridjudge::supervisor {

/// The time that a run has taken, and how much of it was not its own doing.
class WallClock {
 public:
  /// `board` is -1 outside a dialogue.
  WallClock(int board, protocol::Seat seat) : board_(board), seat_(seat) {}

  double elapsed() const;
  /// The time that counts toward the wall limit: it leaves out the delay, and the time for which
  /// the other side of a dialogue was busy.
  double charged() const;
  /// Spent waiting for a core, or suspended.
  double delay() const { return delay_; }

  /// Call it at every look. Unless `urgent`, it measures only now and then.
  void update(const std::vector<Process>& processes, bool urgent);
  void tell_partner(const std::vector<Process>& processes, double cpu_seconds);

 private:
  int board_;
  protocol::Seat seat_;
  protocol::Activity activity_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double last_update_ = 0;
  double last_measured_ = 0;
  double delay_ = 0;
  std::vector<Thread> threads_;  ///< As last measured.
};

}  // namespace gridjudge::supervisor
