#include "strength/search/solution_examiner.hpp"

#include <algorithm>

#include "core/system/work_clock.hpp"
#include "core/text/characters.hpp"
#include "problem/shrinker.hpp"
#include "problem/usable_case.hpp"

namespace gridjudge {

namespace {

/// Probes make a run several times as long, so a search leaves a long one to the plain solution.
constexpr double kLongestProbedRun = 0.5;

}  // namespace

SolutionExaminer::SolutionExaminer(const Problem& problem, const Grammar* grammar,
                                   std::unique_ptr<ProbedProgram> probed,
                                   std::vector<WrongProgram> wrong, double work_weight)
    : problem_(problem),
      grammar_(grammar),
      probed_(std::move(probed)),
      wrong_(std::move(wrong)),
      work_weight_(work_weight),
      overhead_([this] { return measure_overhead(); }) {
  std::map<std::uint64_t, int> mutants_of_line;
  for (const LineEdit& edit : probed_ ? probed_->mutants() : std::vector<LineEdit>()) {
    faults_.push_back({fmt::format("line-{}-edit-{}", edit.line, ++mutants_of_line[edit.line]),
                       edit.after.empty()
                           ? fmt::format("Lacks {}:{}: {}", edit.file, edit.line, edit.before)
                           : fmt::format("Has at {}:{}: {}", edit.file, edit.line, edit.after),
                       edit});
  }
  for (const WrongProgram& program : wrong_)
    faults_.push_back({program.name, "One of the package's wrong solutions."});
  if (grammar_ != nullptr) landmarks_ = grammar::landmarks_of(grammar_->syntax());
  for (const grammar::Landmark& landmark : landmarks_)
    points_.push_back(
        {landmark.is_about_a_round() ? "rounds" : "bounds", landmark.name, landmark.description});
}

SolutionExaminer::Overhead SolutionExaminer::measure_overhead() const {
  const std::vector<NamedCase>& own = problem_.contents.own_cases();
  std::string small;
  Random random(0);
  if (!own.empty()) {
    small = std::ranges::min_element(own, {}, [](const NamedCase& test) {
              return test.input.size();
            })->input;
  } else if (problem_.parts.generator != nullptr && problem_.parts.shrinker != nullptr) {
    small = problem_.shrinker().small_case(random);
  }
  const ProbedRun run = probed_->run(small);
  if (run.facts.cpu_seconds > 4 * kLongestProbedRun) return {.rules_out_probes = true};
  if (!run.trace) return {};
  const double modelled =
      problem_.rules.seconds_to_answer(small.size()) + probed_->seconds_of(*run.trace);
  const Cost cost{modelled, run.facts.cpu_seconds};
  return {run.trace->steps, cost.confirmed_seconds([&] { probed_->run(small); }) - modelled};
}

void SolutionExaminer::run_solution(Specimen& specimen, bool is_audited) const {
  const Rules& rules = problem_.rules;
  const std::string& input = specimen.input;
  ProbedRun run;
  if (is_audited ? probed_ != nullptr : searches_with_probes()) {
    run = is_audited ? probed_->run(input)
                     : probed_->run(input, overhead_->steps + probed_->steps_in(kLongestProbedRun));
  }
  const bool is_drawn = !is_audited && std::ranges::count(problem_.contents.own_cases(), input,
                                                          &NamedCase::input) == 0;
  if (run.ended_well) specimen.trace = std::move(run.trace);
  const bool is_within_limits = run.facts.cpu_seconds < problem_.limits.time_seconds / 2 &&
                                run.output.size() <= problem_.limits.output_mb * kMiB;
  specimen.output =
      run.ended_well && is_within_limits
          ? std::move(run.output)
          : as_printed(is_drawn ? rules.answer_within_limits(input) : rules.answer(input));
  specimen.seconds = rules.seconds_to_answer(input.size()) +
                     1e-7 * static_cast<double>(input.size() + specimen.output.size());
  if (is_audited) return;  // An audit has no budget.
  double seconds = specimen.seconds;
  if (searches_with_probes())
    seconds += overhead_->unseen_seconds +
               (specimen.trace ? probed_->seconds_of(*specimen.trace) : 2 * kLongestProbedRun);
  // No probe sees the time that a solution spends in its library. The clock is asked only about a
  // run that is long enough to stand out from its noise.
  constexpr double kShortestTimedRun = 0.05;
  if (specimen.trace && run.facts.cpu_seconds > kShortestTimedRun)
    seconds = Cost{seconds, run.facts.cpu_seconds}.confirmed_seconds([&] { probed_->run(input); });
  specimen.seconds += work_weight_ * (seconds - specimen.seconds);
}

Specimen SolutionExaminer::measure(std::string input, bool is_audited) const {
  Specimen specimen{std::move(input)};
  run_solution(specimen, is_audited);
  grammar::Survey survey;
  if (grammar_ != nullptr) {
    // A survey takes some thirty times the memory of its case, so large cases take turns.
    static std::mutex surveying_large_case;
    std::unique_lock turn(surveying_large_case, std::defer_lock);
    if (specimen.input.size() > kMiB) turn.lock();
    survey = grammar::survey(*grammar_, landmarks_, specimen.input);
  }
  specimen.traits = traits_of(specimen, survey);
  specimen.choices = survey.choices;
  specimen.landmarks = std::move(survey.reaches);
  return specimen;
}

Specimen SolutionExaminer::measure_or_drop(std::string input) const try {
  Specimen specimen = measure(std::move(input), false);
  return can_be_judged(problem_, specimen.input, specimen.output)
             ? std::move(specimen)
             : Specimen{.seconds = specimen.seconds};
} catch (const SolutionFailure& failure) {
  return {.seconds = failure.lost_seconds + 2 * problem_.rules.seconds_to_answer(0)};
}

double SolutionExaminer::seconds_to_breed(const Specimen& specimen) const {
  const std::size_t bytes = specimen.input.size();
  return problem_.rules.seconds_to_make(bytes) +
         (grammar_ != nullptr ? grammar_->seconds_for(bytes, specimen.choices)
                              : 2e-6 * static_cast<double>(bytes));
}

bool SolutionExaminer::may_meet(const Specimen& specimen, std::size_t goal) const {
  if (goal < mutants()) return specimen.trace && probed_->may_differ(goal, *specimen.trace);
  return goal < faults_.size() || specimen.landmarks[goal - faults_.size()];
}

bool SolutionExaminer::meets(const Specimen& specimen, std::size_t goal) const {
  if (!may_meet(specimen, goal)) return false;
  if (goal < mutants()) {
    const ProbedRun run =
        probed_->run_mutant(goal, specimen.input, 4 * specimen.trace->steps + 20'000);
    return !run.ended_well ||
           !accepts_if_it_can(problem_.checker, specimen.input, specimen.output, run.output);
  }
  if (goal < faults_.size()) return wrong_[goal - mutants()].fails(specimen.input, specimen.output);
  const grammar::Landmark& landmark = landmarks_[goal - faults_.size()];
  if (!landmark.is_about_a_round()) return true;
  std::vector<std::string> others =
      grammar::with_round_changed(*grammar_, landmark, specimen.input);
  std::erase_if(others, [&](const std::string& other) { return !problem_.rules.is_valid(other); });
  return !others.empty() && std::ranges::none_of(others, [&](const std::string& other) {
    return trim(problem_.rules.answer(other)) == trim(specimen.output);
  });
}

std::string SolutionExaminer::stretch_for(std::size_t goal, std::span<const Specimen> pool,
                                          Random& random) const {
  if (!needs_most_rounds(goal)) return "";
  const std::string input = grammar::with_most_rounds(*grammar_, landmarks_[goal - faults_.size()],
                                                      random.pick(pool).input, random);
  return !input.empty() && problem_.rules.is_valid(input) ? input : "";
}

double SolutionExaminer::seconds_for(const Specimen& specimen, std::size_t goal) const {
  if (goal < mutants()) return specimen.seconds;
  if (goal < faults_.size()) return specimen.seconds + wrong_[goal - mutants()].start_seconds;
  return landmarks_[goal - faults_.size()].is_about_a_round()
             ? specimen.seconds + 3e-6 * static_cast<double>(specimen.input.size())
             : 0;
}

bool SolutionExaminer::depends_on_the_machine(std::size_t goal) const {
  return goal >= mutants() && goal < faults_.size() && wrong_[goal - mutants()].is_too_slow;
}

Checklist SolutionExaminer::examine(std::string_view text, const Checklist& asked) const {
  const Specimen specimen = measure(problem_.rules.exact_layout(text), true);
  Checklist found = asked;
  for (std::size_t goal = 0; goal < goals(); ++goal) {
    auto mark = goal < faults_.size() ? found.faults[goal] : found.points[goal - faults_.size()];
    if (mark) mark = meets(specimen, goal);
  }
  return found;
}

}  // namespace gridjudge
