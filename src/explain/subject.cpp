#include "explain/subject.hpp"

#include "core/text/display.hpp"
#include "problem/usable_case.hpp"

namespace gridjudge {

RunProgram start_judge(const Problem& problem, const Program& program, Starts starts) {
  return [judge = std::make_shared<Judge>(program, starts), &problem](std::string_view input,
                                                                      std::string_view answer) {
    return judge->try_case(input, as_printed(std::string(answer)),
                           {.checker = &problem.checker,
                            .validator = dynamic_cast<const Validator*>(&problem.checker)});
  };
}

Observation observe_once(const Problem& problem, const RunProgram& run, std::string input,
                         bool is_drawn) {
  std::string expected;
  try {
    expected = is_drawn ? problem.rules.answer_within_limits(input) : problem.rules.answer(input);
  } catch (const SolutionFailure& failure) {
    return {std::move(input), "", dropped_after(failure.lost_seconds)};
  }
  return observe_against(problem, run, std::move(input), std::move(expected));
}

Observation observe_against(const Problem& problem, const RunProgram& run, std::string input,
                            std::string expected) {
  const WorkClock::Pause pause;  // A Budget has an account of its own for the program's time.
  CaseResult result;
  try {
    result = run(input, expected);
  } catch (const CheckerFault& fault) {
    constexpr std::size_t kLongestInput = 2000;
    if (!can_be_judged(problem, input, as_printed(expected)))
      return {std::move(input), "", dropped_after(0)};
    throw CheckerFault("{}\nThe input is:\n{}", fault.what(), excerpt(input, kLongestInput));
  }
  if (result.verdict == Verdict::ac) result.actual = answer_excerpt(expected);
  return {std::move(input), std::move(expected), std::move(result)};
}

Observation Subject::run(const std::string& input) {
  Observation observation = observe_once(problem_, run_, input);
  budget_.charge_case(input.size());
  budget_.charge_time(observation.result.verdict, observation.result.usage);
  return observation;
}

const Observation& Subject::observe(const std::string& input) {
  if (const auto known = by_input_.find(input); known != by_input_.end()) return *known->second;
  return remember(run(input));
}

const Observation& Subject::remember(Observation observation) {
  if (const auto known = by_input_.find(observation.input); known != by_input_.end()) {
    return *known->second;
  }
  const Observation& kept = observations_.emplace_back(std::move(observation));
  by_input_.emplace(kept.input, &kept);
  return kept;
}

}  // namespace gridjudge
