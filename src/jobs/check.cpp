
#include "core/system/parallel.hpp"
#include "core/system/stopwatch.hpp"
#include "core/text/display.hpp"
#include "explain/hunt.hpp"
#include "explain/inspection.hpp"
#include "jobs/jobs.hpp"
#include "jobs/solution_failure.hpp"
#include "package/open/package_problem.hpp"
#include "package/open/programs.hpp"
#include "problem/stored_cases.hpp"
#include "source/author_names.hpp"
#include "submissions/find_program.hpp"

namespace gridjudge::jobs {
namespace {

/// A failure counts only if the package's own accepted solutions pass there.
void require_agreement(const PackageProblem& package, const Observation& failure) {
  const std::string& reference = package.rules().solution().example.name;
  for (const Example& example : package.examples_in({"accepted"})) {
    const Program program = package.build(example, package.terms());
    const CaseResult result =
        start_judge(package.problem(), program)(failure.input, failure.expected);
    // One of several solutions may be slower or larger than the limits allow for.
    const bool hit_a_limit = result.verdict == Verdict::tle || result.verdict == Verdict::mle;
    if (result.verdict == Verdict::ac ||
        (hit_a_limit && (example.name != reference || result.verdict != failure.result.verdict)))
      continue;
    throw UsageError(
        "{}: there is no verdict, as {} gets {} on this input, where {} gives the answer; correct "
        "the package:\n\n{}",
        package.package().folder.string(), example.name, name_of(result.verdict),
        example.name == reference ? "it also" : reference, excerpt(failure.input, 2000));
  }
}

void find_lines(const CheckRequest& request, Builder& builder, const BuildRecipe& recipe,
                const Terms& terms, CheckResult& result) {
  const Observation* const failure =
      result.explanation ? &result.explanation->counterexample : nullptr;
  Inspection inspection = inspect(*request.problem, builder, recipe, failure, request.seed);
  result.locations = std::move(inspection.locations);
  if (!inspection.trouble.empty()) result.warnings.push_back(std::move(inspection.trouble));
  if (failure == nullptr || !request.fix_seconds) return;
  try {
    std::optional<Location> fix =
        find_fix({*request.problem, builder, recipe.source, terms, *failure, result.locations,
                  request.seed, request.budget_seconds, *request.fix_seconds},
                 result.fix_search.emplace());
    if (fix) result.locations.insert(result.locations.begin(), std::move(*fix));
  } catch (const MachineError& error) {
    result.warnings.push_back(fmt::format("the search for a fix broke off: {}", error.what()));
  }
}

void put_to_the_test(const CheckRequest& request, const Program& program, CheckResult& result) {
  const Problem& problem = *request.problem;
  result.language = program.language->name;
  const auto start = [&] { return start_judge(problem, program); };
  const Hunt hunt = hunt_for_failure(problem, default_suite(problem), start, request.seed,
                                     {problem, program, request.budget_seconds});
  result.suite_cases = hunt.suite_cases;
  result.fresh_cases = hunt.fresh_cases;
  result.cases_tried = hunt.suite_cases + hunt.fresh_cases;
  result.verdict = hunt.failure ? hunt.failure->result.verdict : Verdict::ac;
  if (!hunt.failure) return;
  result.explanation = explain_program(problem, program, hunt.passed_in_suite, *hunt.failure);
  if (request.problem.package)
    require_agreement(*request.problem.package, result.explanation->counterexample);
}

/// Returns the program's source through `source`, even if it does not build.
void build_and_test(const CheckRequest& request, const Submission& submission,
                    ProgramSource& source, CheckResult& result) {
  const PackageProblem* const package = request.problem.package.get();
  ChosenTerms terms = choose_terms(request.judging, request.problem.problem, nullptr, true);
  const auto own_builder =
      package != nullptr ? package->builder()
                         : std::make_shared<LazyBuilder>(request.judging, terms.limits, nullptr);
  Builder& builder = own_builder->get();
  result.confinement = builder.options().confinement;
  source = find_program(submission, builder.languages());
  if (package != nullptr) {
    admit(source, package->package().metadata, builder.languages());
    // The build does not depend on the limits, so it need not wait for them.
    do_in_parallel([&] { builder.build(builder.prepare(source, terms)); },
                   [&] {
                     result.warnings = package->warnings();
                     package->rules().solution();
                   });
    terms = package->terms();
    result.rules =
        fmt::format("The time limit is {:g} s, {}.", terms.limits.time_seconds, terms.time_source);
  }
  const BuildRecipe recipe = builder.prepare(source, terms);
  do_in_parallel([&] { put_to_the_test(request, builder.build(recipe), result); },
                 [&] { build_for_inspection(builder, recipe); });
  find_lines(request, builder, recipe, terms, result);
}

}  // namespace

SavedReport check(const CheckRequest& request) {
  const Stopwatch stopwatch;
  const PackageProblem* const package = request.problem.package.get();
  // Without either there is nothing to try, so say that before building.
  if (package == nullptr || package->package().case_names.empty()) request.problem->generator();
  const Submission submission = submission_at(request.source);
  ReportFile file(request.report, "check");
  CheckResult result{{request.problem->id, request.source, request.seed}};
  result.was_inspected = true;  // Scripts find `locations` whatever the verdict.
  ProgramSource source;
  try {
    build_and_test(request, submission, source, result);
  } catch (const SolutionFailure& failure) {
    throw shrunk(failure, *request.problem);
  } catch (const SubmissionError& error) {
    result.verdict = Verdict::ce;
    result.message = error.what();
  } catch (const MachineError& error) {
    result.verdict = Verdict::ie;
    result.message = error.what();
  }
  restore_names(result.message, source);
  if (result.explanation) restore_names(result.explanation->counterexample.result.message, source);
  result.wall_seconds = stopwatch.wall_seconds();
  return file.save({std::move(result)});
}

}  // namespace gridjudge::jobs
