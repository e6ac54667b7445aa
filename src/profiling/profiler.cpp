#include "profiling/profiler.hpp"

#include <algorithm>
#include <cmath>

#include "core/system/machine.hpp"
#include "core/system/progress.hpp"
#include "core/system/stopwatch.hpp"
#include "core/system/threads.hpp"
#include "profiling/workload.hpp"

namespace gridjudge {
namespace {

double four_places(double value) { return std::round(value * 1e4) / 1e4; }

struct Series {
  Stage stage;
  int threads;
  std::vector<double> samples;

  void add_sample(double seconds) {
    with_threads(threads, [&] {
      const Stopwatch stopwatch;
      double cases = 0;
      do {
        stage.run();
        cases += static_cast<double>(stage.cases);
      } while (stopwatch.wall_seconds() < seconds);
      samples.push_back(cases / stopwatch.wall_seconds());
    });
  }

  Measurement measurement() const {
    const auto [median, spread] = summarise(samples);
    const double bytes_a_case = static_cast<double>(stage.bytes) / static_cast<double>(stage.cases);
    return {std::string(stage.name),
            threads,
            {std::round(median), four_places(spread)},
            std::round(median * bytes_a_case)};
  }
};

/// The stages on one thread, then the pipeline on 2, 4, 8, ... threads and on `most_threads`.
std::vector<Series> plan_series(const Workload& workload, int most_threads) {
  std::vector<Series> plan;
  for (Stage& stage : workload.stages()) plan.push_back({std::move(stage), 1});
  for (int threads = 2; threads < 2 * most_threads; threads *= 2) {
    plan.push_back({workload.pipeline(), std::min(threads, most_threads)});
  }
  return plan;
}

ProblemProfile profile_problem(const Problem& problem, const ProfilerOptions& options, int repeats,
                               double seconds) {
  const Workload workload(problem, options.profile, options.cases);
  std::vector<Series> plan = plan_series(workload, options.threads);
  Progress progress(fmt::format("Measuring {}", problem.title), repeats * plan.size());
  std::vector<double> serial_shares;
  // The series take turns, so that a disturbance widens the spread of them all and does not make
  // one of them look slow.
  for (int repeat = 0; repeat < repeats; ++repeat) {
    for (Series& series : plan) {
      // A sample ends only after a whole run of its stage, so we ask for less than its share of
      // time.
      series.add_sample(0.7 * seconds / static_cast<double>(repeats * plan.size()));
      progress.advance();
    }
    with_threads(options.threads, [&] { serial_shares.push_back(workload.serial_share()); });
  }

  ProblemProfile profile{.problem = problem.id,
                         .title = problem.title,
                         .cases = options.cases,
                         .bytes = workload.pipeline().bytes,
                         .serial_share = four_places(summarise(serial_shares).median)};
  for (const Series& series : plan) {
    if (series.threads == 1) profile.stages.push_back(series.measurement());
    if (series.stage.name == "pipeline") profile.scaling.push_back(series.measurement());
  }
  const auto rate = [&](std::string_view stage) {
    return std::ranges::find(profile.stages, stage, &Measurement::stage)->cases_per_second.median;
  };
  profile.engine_speedup = four_places(rate("solve") / rate("reference"));
  for (Measurement& step : profile.scaling) {
    step.speedup = four_places(step.cases_per_second.median / rate("pipeline"));
    step.efficiency = four_places(step.speedup / step.threads);
  }
  const std::vector<double> times = workload.case_times();
  const auto time_at = [&](double fraction) { return std::round(percentile(times, fraction)); };
  profile.case_time_ns = {time_at(0.5), time_at(0.9), time_at(0.99), time_at(1)};
  return profile;
}

std::vector<std::string> warnings_about(const BenchResult& profile) {
  constexpr double kNoisySpread = 0.10;
  std::vector<std::string> warnings;
  double widest = 0;
  for (const ProblemProfile& problem : profile.problems) {
    for (const auto* list : {&problem.stages, &problem.scaling}) {
      for (const Measurement& one : *list) widest = std::max(widest, one.cases_per_second.spread);
    }
  }
  if (widest > kNoisySpread) {
    warnings.push_back(fmt::format(
        "the machine is noisy: repeats spread by up to {:.0f}%; stop other work or raise --seconds",
        100 * widest));
  }
  if (profile.options.threads > usable_cores()) {
    warnings.push_back(fmt::format(
        "only {} cores are available, so more threads than that take turns", usable_cores()));
  }
  if (this_build().type != "Release") {
    warnings.push_back(
        fmt::format("this is a {} build; `make` gives the fast one", this_build().type));
  }
  return warnings;
}

std::vector<std::pair<std::string, Rate>> labelled_rates(const BenchResult& bench) {
  std::vector<std::pair<std::string, Rate>> rates;
  for (const ProblemProfile& profile : bench.problems) {
    for (const Measurement& stage : profile.stages) {
      rates.emplace_back(profile.problem + " " + stage.stage, stage.cases_per_second);
    }
    for (const Measurement& step : profile.scaling) {
      if (step.threads == 1) continue;
      rates.emplace_back(fmt::format("{} pipeline, {} threads", profile.problem, step.threads),
                         step.cases_per_second);
    }
  }
  return rates;
}

}  // namespace

std::vector<RateChange> compare_benches(const BenchResult& before, const BenchResult& now) {
  std::vector<RateChange> changes;
  for (const auto& [label, rate] : labelled_rates(now)) {
    for (const auto& [old_label, old_rate] : labelled_rates(before)) {
      if (label != old_label) continue;
      changes.push_back({label, old_rate.median, rate.median, compare_rates(old_rate, rate)});
    }
  }
  return changes;
}

BenchResult profile_machine(std::span<const Problem> problems, const ProfilerOptions& options) {
  BenchResult profile{options};
  for (const Problem& problem : problems) {
    profile.problems.push_back(profile_problem(
        problem, options, profile.repeats, options.seconds / static_cast<double>(problems.size())));
  }
  profile.warnings = warnings_about(profile);
  return profile;
}

}  // namespace gridjudge
