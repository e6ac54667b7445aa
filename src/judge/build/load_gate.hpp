#pragma once

#include <mutex>
#include <shared_mutex>

namespace gridjudge {

/// Lets builds and runs go side by side, or one run go alone.
class LoadGate {
 public:
  std::shared_lock<std::shared_mutex> together() {
    const std::lock_guard in_line(queue_);
    return std::shared_lock(machine_);
  }

  std::unique_lock<std::shared_mutex> alone() {
    const std::lock_guard in_line(queue_);
    return std::unique_lock(machine_);
  }

 private:
  std::mutex queue_;  ///< Without it, overlapping runs could keep alone() waiting forever.
  std::shared_mutex machine_;
};

}  // namespace gridjudge
