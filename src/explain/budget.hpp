#pragma once

#include <bit>
#include <cmath>

#include "core/system/work_clock.hpp"
#include "judge/verdict/judge.hpp"
#include "problem/problem.hpp"

namespace gridjudge {

/// How much running of a program there is time for, in seconds of one core. The seconds are
/// modelled rather than measured, so that a busy machine makes the same runs: each costs what its
/// language takes to start, and a timeout costs the limit.
///
/// That alone would let a slow program go on for hours, so such a program is also charged its pace:
/// the CPU time of an average run. Load moves that time a little, so the pace is worked out only
/// when the count of runs has doubled, and is rounded to a power of four.
class Budget {
 public:
  explicit Budget(double seconds, double start_seconds = 0.001, double time_limit = 1)
      : seconds_(seconds), start_seconds_(start_seconds), time_limit_(time_limit) {}
  Budget(const Problem& problem, const Program& program, double seconds)
      : Budget(seconds, program.language->start_seconds, program.limits.time_seconds) {
    rules_ = &problem.rules;
  }

  /// Gives slow runs and timeouts an account of their own, of that many seconds.
  Budget with_patience(double seconds) && {
    patience_ = seconds;
    return *this;
  }

  void charge(double modelled_seconds) { work_.modelled += modelled_seconds; }
  /// For the time that a WorkClock has counted for making, validating and answering cases. A
  /// problem's own programs may take far longer than their language lets us expect.
  void charge_clock(double seconds) {
    if (rules_ != nullptr && rules_->runs_programs()) work_.measured += seconds;
  }
  void charge_start() { charge(start_seconds_); }
  /// For making and validating an input. A large one takes longer than any start.
  void charge_making(std::size_t bytes) {
    constexpr std::size_t kFreeBytes = 1500;
    charge(static_cast<double>(bytes - std::min(bytes, kFreeBytes)) * 3e-7);
    if (rules_ != nullptr) charge(rules_->seconds_to_make(bytes));
  }
  /// For making, validating and answering an input, and starting the program on it.
  void charge_case(std::size_t bytes) {
    charge_start();
    charge_making(bytes);
    if (rules_ != nullptr) charge(rules_->seconds_to_answer(bytes));
  }
  /// Takes note of how long a run took, which costs nothing unless the program is slow. A case
  /// that was dropped costs the time that was lost on it.
  void charge_time(Verdict verdict, const Usage& usage) {
    if (verdict == Verdict::tle) {
      ++timeouts_;
      return;
    }
    const double cpu_seconds = usage.cpu_seconds();
    if (verdict == Verdict::not_run) return charge(cpu_seconds);
    if (cpu_seconds > 0.004 + 4 * start_seconds_) {
      ++slow_runs_;
      slow_cpu_seconds_ += cpu_seconds;
    }
    if (std::has_single_bit(++runs_) && slow_runs_ > kStrayRuns)
      pace_ = nearest_power_of_four(slow_cpu_seconds_ / runs_);
  }

  bool has_patience() const { return patience_.has_value(); }
  bool is_out_of_patience() const { return patience_ && slow_seconds() >= *patience_; }
  /// The share of the budget that is spent. It may pass 1.
  double spent() const {
    if (seconds_ <= 0) return 1;
    return work_.seconds() / seconds_ + slow_seconds() / patience_.value_or(seconds_);
  }

 private:
  /// A busy machine can make this many runs of a quick program look slow.
  static constexpr int kStrayRuns = 2;

  double slow_seconds() const { return runs_ * pace_ + timeouts_ * time_limit_; }

  double seconds_;
  double start_seconds_;
  double time_limit_;
  std::optional<double> patience_;
  const Rules* rules_ = nullptr;
  Cost work_;
  int timeouts_ = 0;
  std::uint32_t runs_ = 0;  ///< Timeouts are not among them.
  int slow_runs_ = 0;
  double slow_cpu_seconds_ = 0;
  double pace_ = 0;
};

}  // namespace gridjudge
