#pragma once

#include <vector>

#include "explain/subject.hpp"
#include "problem/analyst.hpp"

namespace gridjudge {

struct Diagnosis {
  std::string fault;
  /// Other faults that fit every case just as well. For example, a snake that never grows and one
  /// that never notices its body give the same answers.
  std::vector<std::string> alternatives;
  std::vector<std::string> descriptions;  ///< Of the fault, then of each alternative.
  int cases_compared = 0;
  int failures_predicted = 0;  ///< On these the fault gives the very same wrong answer, or ending.

  std::string description() const;
};

/// Holds what a program did against what each fault of the catalogue would have done. A single
/// disagreement rules a fault out, because a wrong diagnosis is worse than none.
class Evidence {
 public:
  explicit Evidence(const Problem& problem);

  void add(const Observation& observation);

  /// The faults that nothing contradicts and some failure supports, by their place in the
  /// catalogue and best supported first.
  std::vector<std::size_t> suspects() const;
  int failures_predicted_by(std::size_t fault) const;
  /// Whether a program with `fault` would fail this valid case.
  bool catches(std::string_view text, std::size_t fault) const;

  /// Empty unless a fault fits on enough cases.
  std::optional<Diagnosis> diagnosis() const;

 private:
  struct Tally {
    int same_wrong_answers = 0;
    int same_endings = 0;    ///< Crashes and timeouts, as predicted.
    int crashes_spared = 0;  ///< Without bounds checks, a predicted crash may do anything.
  };

  void weigh(std::size_t fault, const FaultyRun& predicted, const Observation& observation);
  bool is_convincing(std::size_t fault) const;

  const Analyst* analyst_;  ///< Without one there are no suspects.
  Checklist possible_;
  std::vector<Tally> tallies_;
  int cases_ = 0;
};

}  // namespace gridjudge
