#include "explain/graded.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "core/text/characters.hpp"
#include "judge/file_names.hpp"

namespace gridjudge {
namespace {

/// What a submission did in grading. A huge dataset says little more than its start does.
std::vector<Observation> observations_of(const Problem& problem, const CaseList& cases,
                                         const SubmissionResult& result) {
  int passes_wanted = 300;
  std::vector<Observation> observations;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (!cases.is_sound(index)) continue;
    const auto failure = result.failures.find(index);
    const bool failed = failure != result.failures.end();
    if (!failed && (result.verdicts[index] != Verdict::ac || passes_wanted-- <= 0)) continue;
    // A package's cases are graded without a look at its input validators.
    const std::string input = cases.input(index);
    if (problem.parts.package != nullptr && (!failed || !problem.rules.is_valid(input))) continue;
    const std::string answer(trim(cases.answer(index)));
    observations.push_back(
        {problem.rules.exact_layout(input), answer,
         failed ? failure->second : CaseResult{.verdict = Verdict::ac, .actual = answer}});
  }
  return observations;
}

std::uint64_t signature_of(const SubmissionResult& result) {
  std::string text;
  for (const Verdict verdict : result.verdicts) text += name_of(verdict);
  for (const auto& [index, failure] : result.failures)
    text += '\n' + (failure.verdict == Verdict::wa ? single_spaced(failure.actual) : "");
  return hash_bytes(text);
}

}  // namespace

std::optional<Explanation> explain_graded(const Problem& problem, const CaseList& cases,
                                          const HiddenCases& hidden, const SubmissionResult& result,
                                          Judge* judge) {
  const std::vector<Observation> seen = observations_of(problem, cases, result);
  const auto failure = std::ranges::find_if(seen, &Observation::failed);
  if (failure == seen.end()) return std::nullopt;
  Explanation explanation =
      judge == nullptr
          ? explain_answers(problem, seen)
          : explain_program(problem, judge->build(*result.recipe), seen, *failure, hidden);
  explanation.signature = signature_of(result);
  explanation.is_public = hidden.may_show(explanation.counterexample.input);
  if (result.recipe)
    restore_names(explanation.counterexample.result.message, result.recipe->source);
  return explanation;
}

}  // namespace gridjudge
