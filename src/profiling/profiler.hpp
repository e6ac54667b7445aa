#pragma once

// This module measures how fast this machine generates, reads and solves cases, for `bench`. Start
// with profile_machine() below. workload.hpp has the jobs that are timed, and statistics.hpp
// decides whether a change is more than noise.

#include <cstdint>
#include <string>

#include "problem/problem.hpp"
#include "profiling/statistics.hpp"

namespace gridjudge {

struct ProfilerOptions {
  double seconds;  ///< For all the problems together.
  std::uint64_t cases;
  std::string profile;
  int threads;  ///< Where the sweep ends.
};

struct Measurement {
  std::string stage;
  int threads = 1;
  Rate cases_per_second;
  double bytes_per_second = 0;
  double speedup = 1;  ///< Over one thread.
  double efficiency = 1;
};

struct CaseTimes {
  double p50, p90, p99, max;
};

struct ProblemProfile {
  std::string problem;
  std::string title;
  std::uint64_t cases = 0;
  std::uint64_t bytes = 0;
  std::vector<Measurement> stages;   ///< On one thread.
  std::vector<Measurement> scaling;  ///< The pipeline, from one thread up.
  double engine_speedup = 0;
  double serial_share = 0;
  CaseTimes case_time_ns{};
};

struct RateChange {
  std::string label;  ///< Such as "3190 parse".
  double before = 0;
  double now = 0;
  Change change = Change::none;
};

/// Rates and times are whole numbers, and ratios have four places.
struct BenchResult {
  ProfilerOptions options;
  int repeats = 9;
  std::vector<ProblemProfile> problems;
  std::vector<std::string> warnings;
  std::optional<std::vector<RateChange>> comparison;
  std::vector<std::string> comparison_warnings;  ///< For the terminal only.
};

BenchResult profile_machine(std::span<const Problem> problems, const ProfilerOptions& options);

/// The rates that both have.
std::vector<RateChange> compare_benches(const BenchResult& before, const BenchResult& now);

}  // namespace gridjudge
