#include <algorithm>

#include "core/system/parallel.hpp"
#include "core/system/stopwatch.hpp"
#include "jobs/judging_setup.hpp"
#include "jobs/late_work.hpp"
#include "package/foreign/foreign.hpp"

namespace gridjudge::jobs {
namespace {

/// True if the run, which was made to infer the time limit, would be the same under that limit.
bool stands_under(const ExampleRun& run, const ExampleRunner& runner, double limit_seconds) {
  if (!run.result.message.empty()) return true;
  if (std::ranges::count(run.result.verdicts, Verdict::tle) > 0)
    return run.example->is_in("accepted");
  return std::ranges::count(run.result.verdicts, Verdict::not_run) == 0 &&
         runner.slowest(run, {})->seconds <= limit_seconds;
}

/// In the order of the examples. Where no time limit can be inferred, only some are run.
std::vector<ExampleRun> run_examples(JudgingSetup& setup, const ExampleRunner& runner,
                                     bool every_case) {
  const Package& package = *setup.package();
  std::vector<ExampleRun> runs;
  if (!setup.has_time_limit()) {
    InferredLimit limit = infer_time_limit(package, runner, setup.terms());
    runs = std::move(limit.runs);
    if (limit.seconds == 0) return runs;
    setup.take_time_limit(limit);
    std::erase_if(runs,
                  [&](const ExampleRun& run) { return !stands_under(run, runner, limit.seconds); });
    for (ExampleRun& run : runs) {
      if (run.result.limits) run.result.limits->time_seconds = limit.seconds;
    }
  }
  std::vector<const Example*> rest;
  for (const Example& example : runner.examples()) {
    if (std::ranges::count(runs, &example, &ExampleRun::example) == 0) rest.push_back(&example);
  }
  Terms terms = setup.terms();
  // Where one timeout settles a submission, a longer run is quicker than a second one alone.
  terms.grace = std::max(every_case ? terms.grace : kSureGrace, package.metadata.too_slow_margin);
  using Extent = ExampleRunner::Extent;
  std::ranges::move(
      runner.run(rest, terms, every_case ? Extent::every_case : Extent::until_settled),
      std::back_inserter(runs));
  std::ranges::sort(runs, {}, &ExampleRun::example);
  return runs;
}

void check_parts(const JudgingSetup& setup, Findings& findings) {
  const Package& package = *setup.package();
  const auto has = [&](const char* folder) {
    return !package_entries(package.folder / folder).empty();
  };
  const bool is_kattis = !package.metadata.is_translated();
  if (is_kattis && !has("statement") && !has("problem_statement"))
    findings.warnings.emplace_back("there is no statement");
  if (is_kattis && !package.case_names.back().starts_with("secret/"))
    findings.errors.emplace_back("data/secret has no case");
  if (!has("submissions/accepted")) {
    findings.errors.emplace_back(is_kattis ? "submissions/accepted has no solution"
                                           : "there is no accepted solution");
  } else if (!setup.has_time_limit()) {
    findings.errors.emplace_back(
        "no accepted solution could be timed, so there is no time limit to run the others with; "
        "give --time-limit");
  }
  for (const Flaws* flaws :
       {&setup.cases().flaws().invalid, &setup.cases().flaws().wrong_answers}) {
    for (const auto& [name, detail] : flaws->first)
      findings.errors.push_back(fmt::format("{}: {}", name, detail));
  }
}

Dataset open_with_data(const fs::path& folder) {
  if (fs::is_directory(folder) && !holds_package(folder))
    throw UsageError("{}: this is not a package with test data; expected problem.yaml and data/",
                     folder.string());
  return Dataset::open(folder, nullptr);
}

}  // namespace

SavedReport verify(const VerifyRequest& request) {
  const Stopwatch stopwatch;
  const Dataset dataset = open_with_data(folder_of_dataset(request.package, request.judging));
  JudgingSetup setup(dataset, request.judging, nullptr);
  if (setup.package() == nullptr)
    throw UsageError("{}: its manifest is not that of a package", request.package.string());
  const Package& package = *setup.package();
  ReportFile file(request.report, "verify");
  Builder& builder = setup.builder();
  const ExampleRunner runner(package, setup.cases(), builder);

  VerifyResult result;
  Findings findings;
  std::vector<ExampleRun> runs;
  do_in_parallel({[&] { runs = run_examples(setup, runner, request.every_case); },
                  [&] {
                    result.input_validators =
                        verify_data(package, setup.marking(), setup.lazy_builder(), findings);
                  }});
  check_parts(setup, findings);
  result.reviews = review_examples(package, runner, runs, findings);
  result.margin = review_times(package, runner, runs, findings);

  result.job.kind = SubmissionKind::programs;
  setup.describe(result);
  for (ExampleRun& run : runs) result.submissions.push_back({std::move(run.result)});
  note_class(result.submissions, result.job);
  result.errors = std::move(findings.errors);
  std::ranges::copy(findings.warnings, std::back_inserter(result.warnings));
  std::ranges::copy(runner.left_out(), std::back_inserter(result.warnings));
  result.wall_seconds = stopwatch.wall_seconds();
  return file.save({std::move(result)});
}

}  // namespace gridjudge::jobs
