#include "dataset/writer.hpp"
#include "explain/hunt.hpp"
#include "jobs/jobs.hpp"
#include "jobs/solution_failure.hpp"
#include "package/open/package_problem.hpp"

namespace gridjudge::jobs {
namespace {

/// The solution that gives the answers is tried too, as it may be too slow, or not give the same
/// twice.
std::vector<Disagreement> find_disagreements(const PackageProblem& package, const Suite& suite,
                                             std::uint64_t seed) {
  constexpr double kSecondsForAll = 16;
  const Problem& problem = package.problem();
  const std::string& reference = package.rules().solution().example.name;
  const std::vector<Example> accepted = package.examples_in({"accepted"});
  std::vector<Disagreement> found;
  for (const Example& example : accepted) {
    const Program program = package.build(example, package.terms());
    const Budget budget(
        problem, program,
        example.name == reference ? 0 : kSecondsForAll / static_cast<double>(accepted.size()));
    const Hunt hunt = hunt_for_failure(
        problem, suite.cases, [&] { return start_judge(problem, program); }, seed, budget);
    if (hunt.failure)
      found.push_back(
          {example.name, reference, explain_program(problem, program, {}, *hunt.failure)});
  }
  return found;
}

SuiteResult suite_of_package(const PackageProblem& package, std::uint64_t seed) try {
  SuiteResult result{package.suite(seed)};
  result.disagreements = find_disagreements(package, result.suite, seed);
  result.warnings = package.warnings_on_strength();
  return result;
} catch (const SolutionFailure& failure) {
  throw shrunk(failure, package.problem());
}

}  // namespace

SuiteResult suite(const SuiteRequest& request) {
  const Problem& problem = *request.problem;
  DatasetDraft draft(problem, request.folder, request.force);
  SuiteResult result = request.problem.package
                           ? suite_of_package(*request.problem.package, request.seed)
                           : SuiteResult{build_suite(problem, request.seed)};
  commit_named_cases(draft, {.problem = problem.id, .seed = request.seed, .recipe = {"suite"}},
                     result.suite.cases);
  return result;
}

}  // namespace gridjudge::jobs
