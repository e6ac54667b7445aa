#include "explain/mending.hpp"

#include <cmath>
#include <numeric>

#include "core/system/parallel_map.hpp"
#include "core/system/progress.hpp"
#include "core/system/stopwatch.hpp"
#include "core/text/display.hpp"
#include "explain/hunt.hpp"
#include "explain/inspection.hpp"
#include "mutation/probed_program.hpp"
#include "problem/stored_cases.hpp"

namespace gridjudge {
namespace {

/// A case that an edit must pass, and what the program does there as it is.
struct Hurdle {
  std::string input;
  std::string answer;
  std::optional<Trace> trace;  ///< A run that crashes or is stopped may leave none.
  bool is_failed = true;
};

class Mender {
 public:
  explicit Mender(const MendingJob& job)
      : job_(job),
        probed_(ProbedProgram::build(job.judge, job.source,
                                     job.judge.prepare(job.source, job.terms).limits,
                                     Edits::to_mend)) {}

  std::optional<Location> find(FixSearch& search) {
    constexpr std::size_t kBatch = 16;
    if (!probed_) return std::nullopt;
    set_up_hurdles();
    const std::vector<std::size_t> order = likeliest_first();
    search.edits = order.size();
    if (job_.source.files.size() > 1) search.file = job_.source.files[0].shown_name();
    Progress progress("Edits tried", order.size());
    for (std::span rest(order); !rest.empty() && !is_late();) {
      const std::span batch = rest.first(std::min(kBatch, rest.size()));
      rest = rest.subspan(batch.size());
      const auto survivors =
          map_in_parallel(batch.size(), [&](std::size_t at) { return clears_hurdles(batch[at]); });
      for (std::size_t at = 0; at < batch.size() && !is_late(); ++at) {
        ++search.tried;
        progress.advance();
        // An earlier survivor's failure may have added a hurdle.
        if (!survivors[at] || !clears(batch[at], hurdles_.front())) continue;
        if (std::optional<Location> fix = confirm(batch[at])) return fix;
      }
    }
    return std::nullopt;
  }

 private:
  bool is_late() const { return stopwatch_.wall_seconds() > job_.wall_seconds; }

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
    for (const NamedCase& test : default_suite(job_.problem)) {
      if (hurdles_.size() < kMostHurdles) hurdles_.push_back({test.input, test.answer});
    }
    hurdles_ = map_in_parallel(hurdles_.size(), [&](std::size_t at) {
      Hurdle hurdle = hurdles_[at];
      ProbedRun run = probed_->run(hurdle.input, most_steps(hurdle));
      hurdle.is_failed = at == 0 || !passes(run, hurdle);
      hurdle.trace = std::move(run.trace);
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
    // A value has no probe, and counts as run.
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

  bool clears(std::size_t mutant, const Hurdle& hurdle) const {
    if (hurdle.trace && !probed_->may_differ(mutant, *hurdle.trace)) return !hurdle.is_failed;
    return passes(probed_->run_mutant(mutant, hurdle.input, most_steps(hurdle)), hurdle);
  }

  bool clears_hurdles(std::size_t mutant) const {
    return std::ranges::all_of(
        hurdles_, [&](const Hurdle& hurdle) { return !is_late() && clears(mutant, hurdle); });
  }

  /// Builds the edited source by itself, and holds it to the real limits.
  std::optional<Location> confirm(std::size_t mutant) try {
    const SourceFile& file = job_.source.files[0];
    const TextEdit& edit = probed_->text_edit(mutant);
    ProgramSource source = job_.source;
    source.files[0].code = edit.applied_to(file.code);
    const BuildRecipe recipe = job_.judge.prepare(std::move(source), job_.terms);
    const Program program = job_.judge.build(recipe);
    const Hunt hunt = hunt_for_failure(job_.problem, default_suite(job_.problem),
                                       [&] { return start_runner(job_.problem, program); },
                                       job_.seed, {job_.problem, program, job_.fresh_seconds});
    if (hunt.failure) {
      hurdles_.push_front({hunt.failure->input, as_printed(hunt.failure->expected)});
      return std::nullopt;
    }
    if (job_.suspects.empty() &&
        !inspect(job_.problem, job_.judge, recipe, nullptr, job_.seed).locations.empty())
      return std::nullopt;
    Location fix =
        location_in(file, probed_->mutants()[mutant].line, Location::Kind::fix,
                    fmt::format("with one edit here, it passes {} of the suite and {} fresh",
                                counted(hunt.suite_cases, "case"), with_commas(hunt.fresh_cases)));
    fix.diff = edit.as_diff(file.code, file.shown_name());
    return fix;
  } catch (const SubmissionError&) {
    return std::nullopt;
  }

  const MendingJob& job_;
  Stopwatch stopwatch_;
  std::unique_ptr<ProbedProgram> probed_;
  std::deque<Hurdle> hurdles_;  ///< Those that most edits fail come first.
};

}  // namespace

std::optional<Location> find_fix(const MendingJob& job, FixSearch& search) {
  return Mender(job).find(search);
}

}  // namespace gridjudge
