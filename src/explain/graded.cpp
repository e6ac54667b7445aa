#include "explain/graded.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "core/text/characters.hpp"
#include "explain/inspection.hpp"
#include "explain/last_words.hpp"
#include "problem/case_supply.hpp"
#include "source/author_names.hpp"

namespace gridjudge {
namespace {

/// Everybody knows this seed, so the cases that it gives are no secret.
constexpr std::uint64_t kOpenSeed = 1;
constexpr double kSecondsForFreshCases = 4;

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
    // A pass serves only to rule out named faults.
    if (!failed && problem.parts.analyst == nullptr) continue;
    // Grading does not always check the cases, so this one may be invalid.
    const std::string input = cases.input(index);
    if (!problem.rules.is_valid(input)) continue;
    const std::string answer(trim(cases.answer(index)));
    observations.push_back(
        {problem.rules.exact_layout(input), answer,
         failed ? failure->second : CaseResult{.verdict = Verdict::ac, .actual = answer}});
  }
  return observations;
}

/// What two runs that fail for the same reason have in common.
std::string gist_of(const CaseResult& failure, const SubmissionResult& result) {
  if (failure.verdict == Verdict::wa) return single_spaced(failure.actual);
  if (failure.verdict != Verdict::re || !result.recipe) return "";
  std::string_view message = failure.message;
  const std::string ending(take_line(message));
  const std::optional<LastWords> words = read_last_words(message, result.recipe->source);
  return ending + failure.hint + (words ? words->cause.substr(0, words->cause.find(':')) : "");
}

std::uint64_t signature_of(const SubmissionResult& result) {
  std::string text;
  for (const Verdict verdict : result.verdicts) text += name_of(verdict);
  for (const auto& [index, failure] : result.failures) text += '\n' + gist_of(failure, result);
  return hash_bytes(text);
}

std::vector<NamedCase> public_cases(const Problem& problem, const CaseList& cases) {
  std::vector<NamedCase> open;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (!cases.is_sample(index)) continue;
    const std::string input = cases.input(index);
    if (problem.rules.is_valid(input))
      open.push_back({cases.name(index), problem.rules.exact_layout(input)});
  }
  std::ranges::move(problem.contents.own_cases(), std::back_inserter(open));
  return open;
}

Explanation signed_and_named(Explanation explanation, const SubmissionResult& result) {
  explanation.signature = signature_of(result);
  if (result.recipe)
    restore_names(explanation.counterexample.result.message, result.recipe->source);
  return explanation;
}

}  // namespace

ClassExplainer::ClassExplainer(const Problem& problem, const CaseList& cases, Builder* builder)
    : problem_(problem), cases_(cases), builder_(builder), hidden_(problem, cases) {}

Hunt ClassExplainer::hunt_in_public(const Program& program, Verdict verdict) const {
  const std::vector<NamedCase> listed = public_cases(problem_, cases_);
  const auto hunt = [&](const std::function<RunProgram()>& start) {
    // Shrinking takes many runs, and for a timeout there are few. So small cases come first.
    constexpr std::uint64_t kSmallFirst = 50;
    const CaseSupply supply(problem_, kOpenSeed);
    const Draw draw = [&](std::uint64_t number) {
      return number < kSmallFirst && problem_.parts.shrinker != nullptr ? supply.small(~number)
                                                                        : supply.mixed(number);
    };
    return hunt_for_failure(problem_, listed, start, draw,
                            {problem_, program, kSecondsForFreshCases});
  };
  Hunt first = hunt([&] { return start_judge(problem_, program); });
  // A timeout cannot be passed over, because each would cost the whole time limit.
  const auto ends_hunt = [=](Verdict found) { return found == verdict || found == Verdict::tle; };
  if (!first.failure || ends_hunt(first.failure->result.verdict)) return first;

  Hunt second = hunt([&]() -> RunProgram {
    return [=, run = start_judge(problem_, program)](auto input, auto expected) {
      const CaseResult result = run(input, expected);
      const bool counts = result.verdict == Verdict::ac || ends_hunt(result.verdict);
      return counts ? result : dropped_after(result.usage.cpu_seconds());
    };
  });
  return second.failure && second.failure->result.verdict == verdict ? second : first;
}

std::string ClassExplainer::explain_in_public(const SubmissionResult& result,
                                              Insight& insight) const {
  if (builder_ == nullptr || !result.recipe) return "";
  if (result.first_failure) {
    const Program program = builder_->build(*result.recipe);
    const Hunt hunt = hunt_in_public(program, result.verdict);
    if (hunt.failure) {
      insight.explanation = signed_and_named(
          explain_program(problem_, program, hunt.passed_in_suite, *hunt.failure, hidden_), result);
      insight.explanation->is_public = !hidden_.resemble(insight.explanation->counterexample.input);
    }
  }
  std::string trouble = inspect(problem_, *builder_, *result.recipe, kOpenSeed, insight);
  const bool starts_in_public = !insight.explanation || insight.explanation->is_public;
  for (Location& location : insight.locations) {
    location.is_public = starts_in_public;
    // The line was found in public, but its smallest input may be a hidden case all the same.
    if (starts_in_public && !location.input.empty() && hidden_.resemble(location.input))
      location.input.clear();
  }
  return trouble;
}

std::string ClassExplainer::explain_from_dataset(const SubmissionResult& result,
                                                 Insight& insight) const {
  if (insight.explanation || !result.first_failure) return "";
  const std::vector<Observation> seen = observations_of(problem_, cases_, result);
  const auto failure = std::ranges::find_if(seen, &Observation::failed);
  if (failure == seen.end()) return "";
  if (builder_ == nullptr) {
    insight.explanation = signed_and_named(explain_answers(problem_, seen), result);
    insight.explanation->is_public =
        !result.recipe && !hidden_.resemble(insight.explanation->counterexample.input);
    return "";
  }
  insight.explanation = signed_and_named(
      explain_program(problem_, builder_->build(*result.recipe), seen, *failure), result);
  if (!insight.locations.empty()) return "";
  return inspect(problem_, *builder_, *result.recipe, kOpenSeed, insight);
}

}  // namespace gridjudge
