#include "explain/mending.hpp"

#include <cmath>
#include <numeric>

#include "core/system/parallel.hpp"
#include "core/system/progress.hpp"
#include "core/text/display.hpp"
#include "explain/hunt.hpp"
#include "explain/inspection.hpp"
#include "judge/run/probed_program.hpp"

namespace gridjudge {
namespace {

/// A case that an edit must pass, and what the program does there as it is.
struct Hurdle {
  std::string input;
  std::string answer;
  std::optional<Trace> trace;  ///< A run that crashes or is stopped may leave none.
  bool is_failed = true;
};

/// How an edit fared, and what its runs are to be charged.
struct EditTrial {
  bool clears = true;
  double modelled_seconds = 0;
  std::vector<Usage> usage;  ///< Of the runs that ended well.
};

class Mender {
 public:
  explicit Mender(const MendingJob& job)
      : job_(job),
        language_(*job.source.language),
        limits_(job.builder.prepare(job.source, job.terms).limits),
        budget_(job.seconds, language_.start_seconds, limits_.time_seconds),
        probed_(ProbedProgram::build(job.builder, job.source, limits_, Edits::to_mend)) {}

  std::optional<Location> find(FixSearch& search) {
    constexpr std::size_t kBatch = 16;
    if (!probed_) return std::nullopt;
    set_up_hurdles();
    const std::vector<std::size_t> order = likeliest_first();
    search.edits = order.size();
    if (job_.source.files.size() > 1) search.file = job_.source.files[0].shown_name();
    Progress progress("Edits tried", order.size());
    for (std::span rest(order); !rest.empty() && !is_spent();) {
      const std::span batch = rest.first(std::min(kBatch, rest.size()));
      rest = rest.subspan(batch.size());
      const auto trials = map_in_parallel(
          batch.size(), [&](std::size_t at) { return try_edit(batch[at], hurdles_.size()); });
      for (std::size_t at = 0; at < batch.size() && !is_spent(); ++at) {
        ++search.tried;
        progress.advance();
        // An earlier edit of this batch may have failed confirm(), which puts the case that it
        // failed first among the hurdles. So the first hurdle is tried again.
        if (!settle(trials[at]) || !settle(try_edit(batch[at], 1))) continue;
        if (std::optional<Location> fix = confirm(batch[at])) return fix;
      }
    }
    return std::nullopt;
  }

 private:
  static constexpr double kBuildSeconds = 1;
  /// A runtime that is already started takes about this share of a fresh start.
  static constexpr double kWarmShare = 0.2;

  bool is_spent() const { return budget_.spent() >= 1; }

  /// Charges the trial to the budget. True if the edit cleared its hurdles.
  bool settle(const EditTrial& trial) {
    budget_.charge(trial.modelled_seconds);
    for (const Usage& usage : trial.usage) budget_.charge_time(Verdict::ac, usage);
    return trial.clears;
  }

  /// The modelled cost of a start. It ignores --no-warm, so that the option cannot change which fix
  /// is found.
  double seconds_to_start(std::size_t input_bytes) const {
    return language_.seconds_of_run(input_bytes) * (language_.warm_runner.empty() ? 1 : kWarmShare);
  }

  /// A run that leaves no trace has met the time limit, or crashed.
  double seconds_to_play(const ProbedRun& run) const {
    if (run.trace) return probed_->seconds_of(*run.trace);
    const bool timed_out =
        run.facts.stopped_by == Limit::cpu || run.facts.stopped_by == Limit::wall;
    return timed_out ? limits_.time_seconds : 0;
  }

  /// A mended program may play on where the broken one stopped, so it gets ample steps.
  std::uint64_t most_steps(const Hurdle& hurdle) const {
    return 20 * (hurdle.trace ? hurdle.trace->steps : 0) + probed_->steps_in(0.15);
  }

  bool passes(const ProbedRun& run, const Hurdle& hurdle) const {
    return run.ended_well &&
           accepts_if_it_can(job_.problem.checker, hurdle.input, hurdle.answer, run.output);
  }

  void set_up_hurdles() {
    constexpr std::size_t kMostHurdles = 100;
    hurdles_.push_back({job_.failure.input, as_printed(job_.failure.expected)});
    for (const NamedCase& test : job_.problem.contents.own_cases()) {
      if (hurdles_.size() < kMostHurdles) hurdles_.push_back({test.input, test.answer});
    }
    hurdles_ = map_in_parallel(hurdles_.size(), [&](std::size_t at) {
      Hurdle hurdle = hurdles_[at];
      ProbedRun run = probed_->run(hurdle.input, most_steps(hurdle));
      hurdle.is_failed = at == 0 || !passes(run, hurdle);
      if (run.trace && run.trace->steps < most_steps(hurdle)) hurdle.trace = std::move(run.trace);
      return hurdle;
    });
    std::stable_sort(hurdles_.begin() + 1, hurdles_.end(), [](const auto& a, const auto& b) {
      return std::pair(!a.is_failed, a.input.size()) < std::pair(!b.is_failed, b.input.size());
    });
  }

  /// Ochiai's measure: 1 for a branch that every failing run takes, and no passing one.
  double suspicion_of(std::size_t mutant) const {
    const Stretch probes = probed_->probes_of(mutant);
    const auto failures = std::ranges::count(hurdles_, true, &Hurdle::is_failed);
    double highest = 0;
    // A mutant of a value has no probe, and is taken to run in every case.
    for (std::size_t probe = probes.first; probe < std::max(probes.end, probes.first + 1);
         ++probe) {
      double runs = 0;
      double failed_runs = 0;
      for (const Hurdle& hurdle : hurdles_) {
        if (probes.size() > 0 && hurdle.trace && hurdle.trace->counts[probe] == 0) continue;
        ++runs;
        failed_runs += hurdle.is_failed ? 1 : 0;
      }
      if (runs > 0) highest = std::max(highest, failed_runs / std::sqrt(runs * failures));
    }
    const bool is_located = std::ranges::any_of(job_.suspects, [&](const Location& location) {
      return location.line == probed_->mutants()[mutant].line &&
             location.file == job_.source.files[0].shown_name();
    });
    return highest + (is_located ? 1 : 0);
  }

  std::vector<std::size_t> likeliest_first() const {
    std::vector<std::size_t> order(probed_->mutants().size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<double> suspicions;
    std::ranges::transform(order, std::back_inserter(suspicions),
                           [&](std::size_t mutant) { return suspicion_of(mutant); });
    std::ranges::stable_sort(order, std::greater(), [&](auto at) { return suspicions[at]; });
    return order;
  }

  /// Runs the edited program on the first `count` hurdles, until it fails one.
  EditTrial try_edit(std::size_t mutant, std::size_t count) const {
    EditTrial trial;
    for (std::size_t at = 0; at < count && trial.clears; ++at) {
      const Hurdle& hurdle = hurdles_[at];
      if (hurdle.trace && !probed_->may_differ(mutant, *hurdle.trace)) {
        trial.clears = !hurdle.is_failed;
        continue;
      }
      const ProbedRun run = probed_->run_mutant(mutant, hurdle.input, most_steps(hurdle));
      trial.clears = passes(run, hurdle);
      trial.modelled_seconds += seconds_to_start(hurdle.input.size()) + seconds_to_play(run);
      // The trace misses the time that a library or another file of the program takes.
      if (run.ended_well)
        trial.usage.push_back({.cpu_us = static_cast<std::uint64_t>(run.facts.cpu_seconds * 1e6)});
    }
    return trial;
  }

  /// Builds the edited source by itself, and holds it to the real limits.
  std::optional<Location> confirm(std::size_t mutant) try {
    const SourceFile& file = job_.source.files[0];
    const TextEdit& edit = probed_->text_edit(mutant);
    ProgramSource source = job_.source;
    source.files[0].code = edit.applied_to(file.code);
    budget_.charge(kBuildSeconds);
    const BuildRecipe recipe = job_.builder.prepare(std::move(source), job_.terms);
    const Program program = job_.builder.build(recipe);
    const Hunt hunt = hunt_for_failure(job_.problem, job_.problem.contents.own_cases(),
                                       [&] { return start_judge(job_.problem, program); },
                                       job_.seed, {job_.problem, program, job_.fresh_seconds});
    budget_.charge(static_cast<double>(hunt.suite_cases + hunt.fresh_cases) * seconds_to_start(0));
    if (hunt.failure) {
      budget_.charge_time(hunt.failure->result.verdict, hunt.failure->result.usage);
      hurdles_.push_front({hunt.failure->input, as_printed(hunt.failure->expected)});
      return std::nullopt;
    }
    Insight mended;
    if (job_.suspects.empty()) inspect(job_.problem, job_.builder, recipe, job_.seed, mended);
    if (!mended.locations.empty()) return std::nullopt;
    Location fix{line_in(file, probed_->mutants()[mutant].line), Location::Kind::fix,
                 fmt::format("with one edit here, it passes {} of the suite and {} fresh ones",
                             counted(hunt.suite_cases, "case"), with_commas(hunt.fresh_cases))};
    fix.diff = edit.as_diff(file.code, file.shown_name());
    return fix;
  } catch (const SubmissionError&) {
    return std::nullopt;
  }

  const MendingJob& job_;
  const Language& language_;
  Limits limits_;
  Budget budget_;
  std::unique_ptr<ProbedProgram> probed_;
  std::deque<Hurdle> hurdles_;  ///< Those that most edits fail come first.
};

}  // namespace

std::optional<Location> find_fix(const MendingJob& job, FixSearch& search) {
  return Mender(job).find(search);
}

}  // namespace gridjudge
