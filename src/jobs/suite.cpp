#include "dataset/writer.hpp"
#include "jobs/jobs.hpp"
#include "jobs/own_solutions.hpp"
#include "jobs/solution_failure.hpp"
#include "package/open/open_problem.hpp"

namespace gridjudge::jobs {
namespace {

/// Runs each accepted solution on the suite and on fresh cases. The one that gave the answers is
/// run on the suite too, because it may be too slow for the limits, or answer differently each
/// time.
std::vector<Disagreement> find_disagreements(const OpenProblem& opened, const Suite& suite,
                                             std::uint64_t seed) {
  constexpr double kSecondsForAll = 8;
  const Problem& problem = opened.problem();
  const std::deque<AcceptedSolution> accepted = opened.accepted_solutions(opened.terms());
  std::vector<Disagreement> found;
  for (const AcceptedSolution& solution : accepted) {
    const Program& program = solution.program;
    const double seconds =
        &solution == &accepted[0] ? 0 : kSecondsForAll / static_cast<double>(accepted.size());
    if (const auto failure = failure_of_solution(problem, program, suite.cases, seed, seconds))
      found.push_back(
          {solution.name, accepted[0].name, explain_program(problem, program, {}, *failure)});
  }
  return found;
}

}  // namespace

SuiteResult suite(const SuiteRequest& request) try {
  const Problem& problem = request.problem.problem();
  DatasetDraft draft(problem, request.folder, request.force);
  SuiteResult result{request.problem.suite(request.seed)};
  result.disagreements = find_disagreements(request.problem, result.suite, request.seed);
  result.warnings = request.problem.strength().warnings;
  commit_named_cases(draft, {.problem = problem.id, .seed = request.seed, .recipe = {"suite"}},
                     result.suite.cases);
  return result;
} catch (const SolutionFailure& failure) {
  throw shrunk(failure, request.problem.problem());
}

}  // namespace gridjudge::jobs
