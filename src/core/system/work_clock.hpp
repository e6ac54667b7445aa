#pragma once

// Budgets are charged with modelled seconds, so that a busy machine does the same work as an idle
// one. The clock here is their safeguard, for a problem whose programs the model underrates.

#include <algorithm>
#include <cmath>
#include <functional>

namespace gridjudge {

/// The CPU time of the programs that one thread has run since this was made.
class WorkClock {
 public:
  /// What the thread runs during the life of one of these is not counted.
  class Pause {
   public:
    Pause() = default;
    Pause(const Pause&) = delete;
    ~Pause() { total_ = start_; }

   private:
    double start_ = total_;
  };

  /// For the CPU time of a program that the calling thread has run.
  static void add(double seconds) { total_ += seconds; }

  /// Only for the thread that made the clock.
  double seconds() const { return total_ - start_; }

 private:
  static inline thread_local double total_ = 0;

  double start_ = total_;
};

/// A measured figure, made so coarse that the machine's load seldom changes it.
inline double nearest_power_of_four(double figure) {
  return std::pow(4, std::round(std::log2(figure) / 2));
}

/// What some work has cost.
struct Cost {
  double modelled = 0;
  double measured = 0;

  /// The modelled seconds, unless the measured ones are over three times as many.
  double seconds() const {
    const bool is_underrated = modelled > 0 && measured > 3 * modelled;
    return is_underrated ? modelled * nearest_power_of_four(measured / modelled) : modelled;
  }

  /// The same for work that can be done again by `redo`. Load may slow one run down, so the clock
  /// is believed only if a second run agrees.
  double confirmed_seconds(const std::function<void()>& redo) const {
    if (seconds() == modelled) return modelled;
    const WorkClock clock;
    redo();
    return Cost{modelled, std::min(measured, clock.seconds())}.seconds();
  }

  Cost& operator+=(const Cost& other) {
    modelled += other.modelled;
    measured += other.measured;
    return *this;
  }
};

}  // namespace gridjudge
