#include "stress/explanation.hpp"

#include <algorithm>

#include "core/stopwatch.hpp"
#include "problems/shrinker.hpp"
#include "problems/solver.hpp"
#include "stress/fresh_cases.hpp"
#include "stress/shrink.hpp"
#include "stress/suite.hpp"

namespace gridjudge {
namespace {

/// Failures go first, because each rules out nearly every fault and so makes the rest cheap.
template <class Iterator>
void weigh_observations(Iterator first, Iterator last, Evidence& evidence) {
  for (const bool failed : {true, false}) {
    std::for_each(first, last, [&](const Observation& observation) {
      if (observation.response.failed() == failed) evidence.add(observation);
    });
  }
}

class Inquiry {
 public:
  Inquiry(Subject& subject, const Observation& failure, double seconds)
      : subject_(subject), problem_(subject.problem()), failure_(failure), seconds_(seconds) {}

  Explanation run() {
    Explanation explanation{failure_, case_size(failure_.input).tokens};
    explanation.other_run = differing_run(explanation.counterexample);
    // A verdict that comes and goes gives shrinking nothing to hold on to.
    if (explanation.other_run && !has_same_verdict(*explanation.other_run)) return explanation;

    survey_suite();
    test_suspects();
    const Shrunk shrunk = shrink(
        problem_, head_start(),
        [this](const std::string& text) {
          return has_same_verdict(subject_.observe(text).response);
        },
        seconds_left(1));
    explanation.counterexample = subject_.observe(shrunk.text);
    explanation.ran_out_of_time = shrunk.ran_out_of_time;
    explanation.other_run = differing_run(explanation.counterexample);
    catch_up();
    if (!explanation.other_run) explanation.diagnosis = evidence_.diagnosis();
    return explanation;
  }

 private:
  static constexpr int kReruns = 4;
  static constexpr int kProbes = 1200;
  static constexpr int kPredictionsWanted = 16;

  /// Each step has until its `share` of the whole time has gone by.
  double seconds_left(double share) const { return share * seconds_ - stopwatch_.wall_seconds(); }

  bool has_same_verdict(const Response& response) const {
    return response.verdict == failure_.response.verdict;
  }

  /// A timeout is left alone: it has been confirmed already, and each costs a whole time limit.
  std::optional<Response> differing_run(Observation& observation) const {
    for (int rerun = 0; rerun < kReruns && observation.response.verdict != "TLE"; ++rerun) {
      Response again = subject_.run_again(observation);
      if (!has_same_verdict(again) ||
          (again.verdict == "WA" && again.output != observation.response.output)) {
        return again;
      }
      observation.response = std::move(again);  // A remembered run may lack its message.
    }
    return std::nullopt;
  }

  void catch_up() {
    const std::deque<Observation>& all = subject_.observations();
    weigh_observations(all.begin() + std::exchange(weighed_, all.size()), all.end(), evidence_);
  }

  void survey_suite() {
    for (const NamedCase& test : default_suite(problem_)) {
      if (seconds_left(0.3) > 0) subject_.observe(test.input);
    }
    catch_up();
  }

  /// Runs cases on which a suspect predicts a failure, and cases that tell two suspects apart.
  void test_suspects() {
    Random random(0);
    for (int probe = 0; probe < kProbes && seconds_left(0.5) > 0; ++probe) {
      const std::vector<std::size_t> suspects = evidence_.suspects();
      if (suspects.empty()) return;
      const bool settled = evidence_.failures_predicted_by(suspects[0]) >= kPredictionsWanted;
      if (settled && evidence_.diagnosis()) return;
      // A rare failure is easier to find again next to a known one.
      const std::string text = probe % 4 == 0 ? problem_.shrinker.variation(failure_.input, random)
                                              : fresh_case(problem_, 0, random.next());
      if (!problem_.solver.answer(text)) continue;
      const auto catches = [&](std::size_t fault) { return evidence_.catches(text, fault); };
      const auto caught = std::ranges::count_if(suspects, catches);
      if (caught == 0 || (settled && caught == std::ssize(suspects))) continue;
      subject_.observe(text);
      catch_up();
    }
  }

  /// The smallest failing case at hand. The model of a suspected fault runs hundreds of times
  /// faster than a program, so it is shrunk first, and the program only has to confirm the result.
  std::string head_start() {
    const std::vector<std::size_t> suspects = evidence_.suspects();
    if (!suspects.empty()) {
      const auto catches = [&](const std::string& text) {
        return evidence_.catches(text, suspects[0]);
      };
      subject_.observe(shrink(problem_, smallest_failure(), catches, 0.2 * seconds_).text);
    }
    return smallest_failure();
  }

  std::string smallest_failure() const {
    const Observation* smallest = &failure_;
    for (const Observation& other : subject_.observations()) {
      if (has_same_verdict(other.response) && case_size(other.input) < case_size(smallest->input)) {
        smallest = &other;
      }
    }
    return smallest->input;
  }

  Subject& subject_;
  const Problem& problem_;
  const Observation& failure_;
  double seconds_;
  Stopwatch stopwatch_;
  Evidence evidence_{problem_};
  std::size_t weighed_ = 0;
};

}  // namespace

Explanation explain_failure(Subject& subject, const Observation& failure, double seconds) {
  subject.remember(failure);
  return Inquiry(subject, failure, seconds).run();
}

Explanation explain_answers(const Problem& problem, std::span<const Observation> observations) {
  Evidence evidence(problem);
  weigh_observations(observations.begin(), observations.end(), evidence);
  const Observation& smallest =
      *std::ranges::min_element(observations, {}, [](const Observation& each) {
        return std::pair(!each.response.failed(), case_size(each.input));
      });
  return {.counterexample = smallest,
          .original_tokens = case_size(smallest.input).tokens,
          .diagnosis = evidence.diagnosis()};
}

}  // namespace gridjudge
