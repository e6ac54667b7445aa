#include "explain/explanation.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "explain/shrink.hpp"
#include "problem/case_supply.hpp"
#include "problem/shrinker.hpp"

namespace gridjudge {
namespace {

/// Puts first the runs that say most: those with a pair of expected and actual answer that is new.
/// Failures go before passes, because a failure rules out nearly every fault, and the fewer faults
/// are left, the quicker each later run is weighed.
template <class Observations>
std::vector<const Observation*> by_interest(const Observations& all, std::size_t first = 0) {
  std::set<std::pair<std::string_view, std::string_view>> pairs;
  std::array<std::vector<const Observation*>, 4> ranks;
  for (std::size_t at = first; at < all.size(); ++at) {
    const Observation& observation = all[at];
    const bool is_new = pairs.emplace(observation.expected, observation.result.actual).second;
    ranks[(is_new ? 0 : 2) + (observation.failed() ? 0 : 1)].push_back(&observation);
  }
  std::vector<const Observation*> ordered;
  for (const auto& rank : ranks) ordered.insert(ordered.end(), rank.begin(), rank.end());
  return ordered;
}

/// A timeout is left alone: it has been confirmed already, and each costs a whole time limit.
std::optional<CaseResult> differing_run(Subject& subject, Observation& observation) {
  constexpr int kReruns = 4;
  for (int rerun = 0; rerun < kReruns && observation.result.verdict != Verdict::tle; ++rerun) {
    Observation rerun_case = subject.run(observation.input);
    if (rerun_case.is_dropped()) break;
    CaseResult& again = rerun_case.result;
    if (again.verdict != observation.result.verdict ||
        (again.verdict == Verdict::wa && again.actual != observation.result.actual)) {
      return std::move(again);
    }
    observation.result = std::move(again);  // A remembered run may lack its message.
  }
  return std::nullopt;
}

class Inquiry {
 public:
  Inquiry(Subject& subject, const Observation& failure, const HiddenCases& hidden)
      : subject_(subject), problem_(subject.problem()), failure_(failure), hidden_(hidden) {}

  Explanation run() {
    Explanation explanation{failure_, case_size(failure_.input).tokens};
    explanation.lacks_catalogue = problem_.parts.analyst == nullptr;
    explanation.other_run = differing_run(subject_, explanation.counterexample);
    // Shrinking keeps the verdict, so it needs one that does not change from run to run.
    if (explanation.other_run && !has_same_verdict(*explanation.other_run)) return explanation;

    if (!explanation.lacks_catalogue) survey_suite();
    if (!explanation.lacks_catalogue && problem_.parts.shrinker != nullptr) {
      test_suspects();
      try_altered_cases();
    }
    const std::string start = head_start();
    const double end = std::max(0.85, spent() + 0.2);
    const auto fails_alike = [this](const std::string& text) {
      return has_same_verdict(subject_.observe(text).result);
    };
    WorkClock clock;
    const auto is_over = [&] {
      subject_.budget().charge_clock(std::exchange(clock, {}).seconds());
      return spent() > end;
    };
    const Shrunk shrunk =
        shrink(problem_, start, fails_alike, is_over,
               [&](const std::string& text) { subject_.budget().charge_making(text.size()); });
    explanation.counterexample =
        subject_.observe(hidden_.resemble(shrunk.text) ? open_neighbour(shrunk.text) : shrunk.text);
    explanation.ran_out_of_time = shrunk.ran_out_of_time;
    explanation.other_run = differing_run(subject_, explanation.counterexample);
    catch_up();
    if (!explanation.other_run) explanation.diagnosis = evidence_.diagnosis();
    return explanation;
  }

 private:
  static constexpr int kProbes = 2000;
  static constexpr int kPredictionsWanted = 60;
  static constexpr int kAlteredCases = 300;
  static constexpr int kNeighboursTried = 40;
  // The budget is not charged for playing faults, so these two counts bound that work.
  static constexpr int kFailuresWeighedAtOnce = 300;
  static constexpr int kTriesOnAModel = 4000;

  /// The share of the budget that is spent. Each step of the inquiry stops at a share of its own.
  double spent() const { return subject_.budget().spent(); }

  bool catches(const std::string& text, std::size_t fault) const {
    const auto turn = subject_.turn_to_think();
    return evidence_.catches(text, fault);
  }

  bool has_same_verdict(const CaseResult& result) const {
    return result.verdict == failure_.result.verdict;
  }

  /// Adds the runs made since the last call to the evidence. For a failure every fault has to be
  /// played, so only a limited number of failures are taken.
  void catch_up() {
    const std::deque<Observation>& all = subject_.observations();
    const auto turn = subject_.turn_to_think();
    int failures = 0;
    for (const Observation* observation : by_interest(all, std::exchange(weighed_, all.size()))) {
      if (!observation->failed() || ++failures <= kFailuresWeighedAtOnce)
        evidence_.add(*observation);
    }
  }

  void survey_suite() {
    for (const NamedCase& test : problem_.contents.own_cases()) {
      if (spent() < 0.3) subject_.observe(test.input);
    }
    catch_up();
  }

  /// Runs cases on which a suspect predicts a failure, and cases that tell two suspects apart.
  void test_suspects() {
    Random random(0);
    for (int probe = 0; probe < kProbes && spent() < 0.4; ++probe) {
      const std::vector<std::size_t> suspects = evidence_.suspects();
      if (suspects.empty()) return;
      const bool settled = evidence_.failures_predicted_by(suspects[0]) >= kPredictionsWanted;
      if (settled && suspects.size() == 1) return;
      // A rare failure is easier to find again next to a known one.
      const std::string text = probe % 4 == 0
                                   ? problem_.shrinker().variation(any_failure(random), random)
                                   : CaseSupply(problem_, 0).mixed(random.next());
      if (!problem_.rules.is_valid(text)) continue;
      const auto caught =
          std::ranges::count_if(suspects, [&](std::size_t fault) { return catches(text, fault); });
      if (caught == 0 || (settled && caught == std::ssize(suspects))) continue;
      subject_.observe(text);
      catch_up();
    }
  }

  /// Tries to clear the suspects with cases that were not chosen for them. A third are known
  /// failures with a small change: a different mistake may still fail there while the suspect
  /// passes. The rest are small cases with a small change. Those matter because our cases are built
  /// for the right game: a wrong program often dies on them at once, whatever its mistake is.
  void try_altered_cases() {
    Random random(1);
    for (int tried = 0; tried < kAlteredCases && spent() < 0.55; ++tried) {
      if (evidence_.suspects().empty()) return;
      const std::string base =
          tried % 3 == 0 ? any_failure(random) : problem_.shrinker().small_case(random);
      const std::string text = problem_.shrinker().variation(base, random);
      if (problem_.rules.is_valid(text)) subject_.observe(text);
      catch_up();
    }
  }

  /// The smallest failing case at hand. The model of a suspected fault runs hundreds of times
  /// faster than a program, so it is shrunk first, and the program only has to confirm the result.
  std::string head_start() {
    const std::vector<std::size_t> suspects = evidence_.suspects();
    if (!suspects.empty()) {
      int tries = 0;
      const auto fails = [&](const std::string& text) {
        ++tries;
        return catches(text, suspects[0]);
      };
      const auto is_over = [&] { return tries >= kTriesOnAModel; };
      subject_.observe(shrink(problem_, smallest_failure(), fails, is_over).text);
    }
    return smallest_failure();
  }

  /// The smallest known failing input that resembles no hidden case, after trying some variations
  /// of `text`. If there is none, `text` itself.
  std::string open_neighbour(const std::string& text) {
    Random random(2);
    const auto is_open = [&](const Observation& other) {
      return has_same_verdict(other.result) && !hidden_.resemble(other.input);
    };
    for (int tried = 0; tried < kNeighboursTried && problem_.parts.shrinker != nullptr &&
                        (tried < 4 || spent() < 1.2);
         ++tried) {
      const std::string other = problem_.shrinker().variation(text, random);
      if (problem_.rules.is_valid(other) && is_open(subject_.observe(other))) break;
    }
    const Observation* smallest = nullptr;
    for (const Observation& other : subject_.observations()) {
      if ((smallest == nullptr || case_size(other.input) < case_size(smallest->input)) &&
          is_open(other))
        smallest = &other;
    }
    return smallest != nullptr ? smallest->input : text;
  }

  const std::string& any_failure(Random& random) const {
    std::vector<const Observation*> failures;
    for (const Observation& observation : subject_.observations()) {
      if (observation.failed()) failures.push_back(&observation);
    }
    return random.pick(failures)->input;
  }

  std::string smallest_failure() const {
    const Observation* smallest = &failure_;
    for (const Observation& other : subject_.observations()) {
      if (has_same_verdict(other.result) && case_size(other.input) < case_size(smallest->input)) {
        smallest = &other;
      }
    }
    return smallest->input;
  }

  Subject& subject_;
  const Problem& problem_;
  const Observation& failure_;
  const HiddenCases& hidden_;
  Evidence evidence_{problem_};
  std::size_t weighed_ = 0;
};

}  // namespace

Explanation explain_failure(Subject& subject, const Observation& failure,
                            const HiddenCases& hidden) {
  subject.remember(failure);
  return Inquiry(subject, failure, hidden).run();
}

Explanation explain_program(const Problem& problem, const Program& program,
                            std::span<const Observation> seen, const Observation& failure,
                            const HiddenCases& hidden, std::optional<double> seconds) {
  // Languages with a time allowance are slow to start.
  const bool is_slow = program.language->time_factor > 1 ||
                       problem.rules.seconds_to_make(0) + problem.rules.seconds_to_answer(0) > 0.01;
  // A large case alone could use up that budget, so it gets enough for about a dozen runs on top.
  const double for_its_size = 0.4 * std::floor(static_cast<double>(failure.input.size()) / 1e5);
  const Budget budget(problem, program, seconds.value_or((is_slow ? 8 : 4) + for_its_size));
  const auto explain = [&](Starts starts) {
    Subject subject(problem, start_judge(problem, program, starts), budget, program.gate);
    for (const Observation& observation : seen) subject.remember(observation);
    return explain_failure(subject, failure, hidden);
  };
  Explanation explanation = explain(Starts::warm_even_if_wrong);
  if (!program.warm_plan.get()) return explanation;
  Subject fresh(problem, start_judge(problem, program, Starts::fresh), budget);
  const bool stands = !program.record->differs_when_warm && !explanation.other_run &&
                      !differing_run(fresh, explanation.counterexample);
  return stands ? explanation : explain(Starts::fresh);
}

Explanation explain_answers(const Problem& problem, std::span<const Observation> observations) {
  Evidence evidence(problem);
  for (const Observation* observation : by_interest(observations)) {
    evidence.add(*observation);
  }
  const Observation& smallest = *std::ranges::min_element(
      observations, {},
      [](const Observation& each) { return std::pair(!each.failed(), case_size(each.input)); });
  return {.counterexample = smallest,
          .original_tokens = case_size(smallest.input).tokens,
          .diagnosis = evidence.diagnosis(),
          .lacks_catalogue = problem.parts.analyst == nullptr};
}

}  // namespace gridjudge
