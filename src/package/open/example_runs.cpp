#include "package/open/example_runs.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "core/system/parallel.hpp"
#include "judge/grade/grade_programs.hpp"
#include "package/open/programs.hpp"

namespace gridjudge {
namespace {

/// A program that timed out while it waited has used little CPU, so its wall time is shown.
double seconds_shown_by(Verdict verdict, const Usage& usage, double limit_seconds) {
  const double cpu_seconds = usage.cpu_seconds();
  const bool waited = verdict == Verdict::tle && cpu_seconds <= limit_seconds;
  return waited ? static_cast<double>(usage.wall_us) / 1e6 : cpu_seconds;
}

}  // namespace

ExampleRunner::ExampleRunner(const Package& package, const CaseList& cases, Builder& builder)
    : package_(package), cases_(cases), builder_(builder) {
  for (Example& example : read_examples(package.folder, package.metadata)) {
    const std::string why = example.expectations.empty()
                                ? "the folder stands for no verdict"
                                : why_not_runnable(example, builder.languages());
    (why.empty() ? examples_ : left_out_by_cause_[why]).push_back(std::move(example));
  }
}

Words ExampleRunner::left_out(std::string_view folder) const {
  Words notes;
  for (const auto& [why, examples] : left_out_by_cause_) {
    Words names;
    for (const Example& example : examples) {
      if (folder.empty() || example.is_in(folder)) names.push_back(example.name);
    }
    if (names.empty()) continue;
    notes.push_back(fmt::format("submissions/{} {} not run: {}", fmt::join(names, ", "),
                                names.size() == 1 ? "was" : "were", why));
  }
  return notes;
}

BuildRecipe ExampleRunner::prepare(const Example& example, const Terms& terms) const {
  ProgramSource source = source_of(example, package_.metadata, builder_.languages());
  require_allowed(source, package_.metadata, builder_.languages());
  return builder_.prepare(std::move(source), terms);
}

ExampleRun ExampleRunner::run_one(const Example& example, const Terms& terms, Extent extent,
                                  Progress& progress) const {
  const std::vector<Expectation>& expectations = example.expectations;
  ExampleRun run{&example, {}, std::vector(expectations.size(), false)};
  double limit_seconds = 0;
  ProgramGrading grading{.builder = builder_};
  grading.prepare = [&](const Submission&) {
    BuildRecipe recipe = prepare(example, terms);
    limit_seconds = recipe.limits.time_seconds;
    return recipe;
  };
  grading.leaves_out = [&](std::size_t index) {
    return extent == Extent::lower_bounds && std::ranges::none_of(expectations, [&](auto& each) {
             return each.bound == Expectation::Bound::lower &&
                    each.covers(package_.case_names[index]);
           });
  };
  grading.stops_after = [&](std::size_t index, const CaseResult& result) {
    for (std::size_t i = 0; i < expectations.size(); ++i) {
      if (expectations[i].covers(package_.case_names[index]) &&
          result.judge_message.find(expectations[i].message) != std::string::npos)
        run.has_message[i] = true;
    }
    const bool may_stop = extent == Extent::lower_bounds ||
                          (extent == Extent::until_settled && expectations.size() == 1);
    return may_stop && result.verdict == Verdict::tle &&
           seconds_shown_by(result.verdict, result.usage, limit_seconds) >=
               limit_seconds * terms.grace;
  };
  run.result = grade_program({.name = example.name}, cases_, grading, progress);
  return run;
}

std::vector<ExampleRun> ExampleRunner::run(const std::vector<const Example*>& examples,
                                           const Terms& terms, Extent extent) const {
  Progress progress("Running the example submissions", examples.size() * cases_.size());
  std::vector<ExampleRun> runs(examples.size());
  for_each_in_parallel(examples.size(), [&](std::size_t index) {
    runs[index] = run_one(*examples[index], terms, extent, progress);
  });
  return runs;
}

std::optional<Timing> ExampleRunner::slowest(const ExampleRun& run,
                                             const Expectation& expectation) const {
  const SubmissionResult& result = run.result;
  std::optional<Timing> slowest;
  for (std::size_t index = 0; index < result.usage.size(); ++index) {
    const std::string& name = package_.case_names[index];
    if (result.verdicts[index] == Verdict::not_run || !expectation.covers(name)) continue;
    const double seconds =
        seconds_shown_by(result.verdicts[index], result.usage[index], result.limits->time_seconds);
    if (!slowest || seconds > slowest->seconds)
      slowest = {result.name, name, seconds, result.limits->time_seconds};
  }
  return slowest;
}

}  // namespace gridjudge
