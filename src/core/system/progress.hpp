#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>

namespace gridjudge {

/// A line on standard error that follows long work and is wiped afterwards. It shows only on a
/// terminal. Any thread may advance it.
class Progress {
 public:
  /// Shows "LABEL: DONE of TOTAL", or only DONE where `total` is 0.
  Progress(std::string label, std::uint64_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance(std::uint64_t steps = 1);
  /// Shows `spent` as a percentage of `whole`. The total must be 100, and only one thread may call
  /// it.
  void show_percent(double spent, double whole) {
    done_ = static_cast<std::uint64_t>(spent < whole ? 100 * spent / whole : 100);
    advance(0);
  }

  /// Wipes the line, if one is showing, to make room for a message.
  static void wipe();

 private:
  std::string label_;
  std::uint64_t total_;
  bool on_terminal_;
  std::atomic<std::uint64_t> done_ = 0;
  std::mutex drawing_;
  std::chrono::steady_clock::time_point next_draw_;
};

}  // namespace gridjudge
