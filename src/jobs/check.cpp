
#include "core/system/parallel.hpp"
#include "core/system/stopwatch.hpp"
#include "core/text/display.hpp"
#include "explain/hunt.hpp"
#include "explain/inspection.hpp"
#include "jobs/jobs.hpp"
#include "jobs/solution_failure.hpp"
#include "package/open/open_problem.hpp"
#include "package/open/programs.hpp"
#include "problem/problem.hpp"
#include "source/author_names.hpp"
#include "submissions/find_program.hpp"

namespace gridjudge::jobs {
namespace {

/// A failure counts only if the package's own accepted solutions pass there.
void require_agreement(const OpenProblem& opened, const Observation& failure) {
  const std::deque<AcceptedSolution> accepted = opened.accepted_solutions();
  for (const auto& [name, program] : accepted) {
    const std::string& reference = accepted[0].name;
    const CaseResult result =
        start_judge(opened.problem(), program)(failure.input, failure.expected);
    // One of several solutions may be slower or larger than the limits allow for.
    const bool hit_a_limit = result.verdict == Verdict::tle || result.verdict == Verdict::mle;
    if (result.verdict == Verdict::ac ||
        (hit_a_limit && (name != reference || result.verdict != failure.result.verdict)))
      continue;
    throw UsageError(
        "{}: there is no verdict, as {} gets {} on this input, where {} gives the answer; correct "
        "the package:\n\n{}",
        opened.package().folder.string(), name, name_of(result.verdict),
        name == reference ? "it also" : reference, excerpt(failure.input, 2000));
  }
}

void find_lines(const CheckRequest& request, Builder& builder, const BuildRecipe& recipe,
                const Terms& terms, CheckResult& result) {
  const Observation* const failure =
      result.explanation ? &result.explanation->counterexample : nullptr;
  Inspection inspection =
      inspect(request.problem.problem(), builder, recipe, failure, request.seed);
  result.locations = std::move(inspection.locations);
  if (!inspection.trouble.empty()) result.warnings.push_back(std::move(inspection.trouble));
  if (failure == nullptr || !request.fix_seconds) return;
  try {
    std::optional<Location> fix =
        find_fix({request.problem.problem(), builder, recipe.source, terms, *failure,
                  result.locations, request.seed, request.budget_seconds, *request.fix_seconds},
                 result.fix_search.emplace());
    if (fix) result.locations.insert(result.locations.begin(), std::move(*fix));
  } catch (const MachineError& error) {
    result.warnings.push_back(fmt::format("the search for a fix broke off: {}", error.what()));
  }
}

void put_to_the_test(const CheckRequest& request, const Program& program, CheckResult& result) {
  const Problem& problem = request.problem.problem();
  result.language = program.language->name;
  result.can_be_edited = program.language->edits.has_value();
  const auto start = [&] { return start_judge(problem, program); };
  const Hunt hunt = hunt_for_failure(problem, problem.contents.own_cases(), start, request.seed,
                                     {problem, program, request.budget_seconds});
  result.suite_cases = hunt.suite_cases;
  result.fresh_cases = hunt.fresh_cases;
  result.cases_tried = hunt.suite_cases + hunt.fresh_cases;
  result.verdict = hunt.failure ? hunt.failure->result.verdict : Verdict::ac;
  if (!hunt.failure) return;
  result.explanation = explain_program(problem, program, hunt.passed_in_suite, *hunt.failure);
  require_agreement(request.problem, result.explanation->counterexample);
}

/// Returns the program's source through `source`, even if it does not build.
void build_and_test(const CheckRequest& request, const Submission& submission,
                    ProgramSource& source, CheckResult& result) {
  const OpenProblem& opened = request.problem;
  Builder& builder = opened.builder()->get();
  result.confinement = builder.options().confinement;
  source = find_program(submission, builder.languages());
  const Package* const package = opened.judging_package();
  if (package != nullptr) admit(source, package->metadata, builder.languages());

  // A build does not depend on the time limit, so none waits for that limit to be inferred.
  BuildRecipe recipe = builder.prepare(source, opened.stated_terms());
  const auto test = [&] {
    do_in_parallel([&] { builder.build(recipe); }, [&] { result.warnings = opened.warnings(); });
    const ChosenTerms& terms = opened.terms();
    if (package != nullptr) {
      result.rules = fmt::format("The time limit is {:g} s, {}.", terms.limits.time_seconds,
                                 terms.time_source);
    }
    recipe = builder.prepare(source, terms);
    put_to_the_test(request, builder.build(recipe), result);
  };
  do_in_parallel(test, [&builder, recipe] { build_for_inspection(builder, recipe); });
  find_lines(request, builder, recipe, opened.terms(), result);
}

}  // namespace

SavedReport check(const CheckRequest& request) {
  const Stopwatch stopwatch;
  const Problem& problem = request.problem.problem();
  // Without cases of its own and a generator, there is nothing to try. Say so before building.
  if (!problem.contents.lists_cases()) problem.generator();
  const Submission submission = submission_at(request.source);
  ReportFile file(request.report, "check");
  CheckResult result{{problem.id, request.source, request.seed}};
  result.was_inspected = true;  // Scripts find `locations` whatever the verdict.
  ProgramSource source;
  try {
    build_and_test(request, submission, source, result);
  } catch (const SolutionFailure& failure) {
    throw shrunk(failure, problem);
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
