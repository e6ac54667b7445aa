#pragma once

#include <deque>
#include <functional>
#include <unordered_map>

#include "explain/budget.hpp"
#include "judge/build/builder.hpp"
#include "problem/problem.hpp"

namespace gridjudge {

/// What a program did on one valid case. Here `result.actual` is set for a pass too.
struct Observation {
  std::string input;
  std::string expected;
  CaseResult result;

  /// The problem's own solution cannot do this case, so it says nothing about the program.
  bool is_dropped() const { return result.verdict == Verdict::not_run; }
  bool failed() const { return result.verdict != Verdict::ac && !is_dropped(); }
};

/// The result for a case that is dropped, after the problem's solution has lost that much time.
inline CaseResult dropped_after(double seconds) {
  return {.verdict = Verdict::not_run,
          .usage = {.cpu_us = static_cast<std::uint64_t>(seconds * 1e6)}};
}

using RunProgram = std::function<CaseResult(std::string_view input, std::string_view expected)>;

/// Runs `program`, which must outlive the result, in a sandbox of its own.
RunProgram start_judge(const Problem& problem, const Program& program,
                       Starts starts = Starts::warm_if_safe);

/// The input must be one valid case. It is dropped if the problem's solution fails on it or, where
/// it `is_drawn`, breaks the limit on time or output.
Observation observe_once(const Problem& problem, const RunProgram& run, std::string input,
                         bool is_drawn = false);
/// The same where the answer is known.
Observation observe_against(const Problem& problem, const RunProgram& run, std::string input,
                            std::string expected);

/// A program under study, with all that it has been seen to do and what that has cost.
class Subject {
 public:
  Subject(const Problem& problem, RunProgram run, Budget budget, LoadGate* gate = nullptr)
      : problem_(problem), run_(std::move(run)), budget_(budget), gate_(gate) {}

  const Problem& problem() const { return problem_; }
  Budget& budget() { return budget_; }
  const std::deque<Observation>& observations() const { return observations_; }

  /// Hold this turn at the load gate while playing faults, so that the work does not slow down a
  /// program that is being rerun alone.
  std::shared_lock<std::shared_mutex> turn_to_think() const {
    return gate_ != nullptr ? gate_->together() : std::shared_lock<std::shared_mutex>();
  }

  /// Runs the program, unless it has had this input before.
  const Observation& observe(const std::string& input);
  /// Takes in a run that was made elsewhere, unless its input is known.
  const Observation& remember(Observation observation);
  /// Runs the program in any case, and does not remember it.
  Observation run(const std::string& input);

 private:
  const Problem& problem_;
  RunProgram run_;
  Budget budget_;
  LoadGate* gate_;
  std::deque<Observation> observations_;  ///< A deque never moves what the map points into.
  std::unordered_map<std::string_view, const Observation*> by_input_;
};

}  // namespace gridjudge
