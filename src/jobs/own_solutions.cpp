#include "jobs/own_solutions.hpp"

#include "core/text/display.hpp"
#include "explain/explanation.hpp"
#include "problem/case_supply.hpp"

namespace gridjudge::jobs {

OwnSolutions::OwnSolutions(const OpenProblem& opened, const Terms& terms)
    : opened_(opened), accepted_([&opened, terms] { return opened.accepted_solutions(terms); }) {}

bool OwnSolutions::excuse(const Observation& failure) {
  if (!is_breach_of_limit(failure.result.verdict) || accepted_->empty()) return false;
  const auto& [name, program] = accepted_->front();
  const Verdict own =
      start_judge(opened_.problem(), program)(failure.input, failure.expected).verdict;
  if (!is_breach_of_limit(own)) return false;
  dropped_.add(
      failure.input,
      fmt::format("{} gets {} there too, so a higher --{}-limit may be needed", name, name_of(own),
                  own == Verdict::tle   ? "time"
                  : own == Verdict::mle ? "memory"
                                        : "output"));
  return true;
}

RunProgram OwnSolutions::made_fair(RunProgram run) {
  return [this, run = std::move(run)](std::string_view input, std::string_view expected) {
    CaseResult result = run(input, expected);
    if (!is_breach_of_limit(result.verdict) ||
        !excuse({std::string(input), std::string(expected), result}))
      return result;
    return dropped_after(accepted_->front().program.limits.time_seconds);
  };
}

void OwnSolutions::require_agreement(const Observation& failure) const {
  constexpr std::size_t kLongestInput = 2000;
  for (const auto& [name, program] : *accepted_) {
    const CaseResult result =
        start_judge(opened_.problem(), program)(failure.input, failure.expected);
    // One of several solutions may be slower or larger than the limits allow for.
    if (result.verdict == Verdict::ac || is_breach_of_limit(result.verdict)) continue;
    const std::string& reference = accepted_->front().name;
    throw UsageError(
        "{}: there is no verdict, as {} gets {} on this input, where {} gives the answer; correct "
        "the package:\n\n{}\nExpected: {}\nPrinted:  {}",
        opened_.package().folder.string(), name, name_of(result.verdict),
        name == reference ? "it also" : reference, excerpt(failure.input, kLongestInput),
        answer_excerpt(failure.expected), result.actual);
  }
}

void OwnSolutions::require_agreement(std::span<const NamedCase> cases, std::uint64_t seed,
                                     double seconds) const {
  const Problem& problem = opened_.problem();
  for (std::size_t other = 1; other < accepted_->size(); ++other) {
    const Program& program = (*accepted_)[other].program;
    const std::optional<Observation> failure = failure_of_solution(
        problem, program, cases, seed, seconds / static_cast<double>(accepted_->size() - 1));
    if (failure && !is_breach_of_limit(failure->result.verdict))
      require_agreement(explain_program(problem, program, {}, *failure).counterexample);
  }
}

std::optional<Observation> failure_of_solution(const Problem& problem, const Program& solution,
                                               std::span<const NamedCase> cases, std::uint64_t seed,
                                               double seconds) {
  const CaseSupply supply(problem, seed);
  const auto hunt = [&](std::span<const NamedCase> listed, auto draw) {
    return hunt_for_failure(problem, listed, [&] { return start_judge(problem, solution); },
                            std::bind_front(draw, supply), {problem, solution, seconds})
        .failure;
  };
  const auto is_breach = [](const auto& failure) {
    return is_breach_of_limit(failure->result.verdict);
  };
  std::optional<Observation> first = hunt(cases, &CaseSupply::unsearched);
  if (!first || !is_breach(first) || problem.parts.shrinker == nullptr) return first;
  // A brute force may break a limit on every large case, and still disagree on a small one.
  const std::optional<Observation> small = hunt({}, &CaseSupply::small);
  return small && !is_breach(small) ? small : first;
}

}  // namespace gridjudge::jobs
