#pragma once

#include <functional>

#include "core/system/progress.hpp"
#include "strength/suite.hpp"

namespace gridjudge {

/// Something that a suite should do, such as catch one fault.
struct Goal {
  std::string name;                 ///< A case that is chosen for the goal is named after it.
  std::vector<std::size_t> met_by;  ///< The candidates that are known to meet it.
  /// Set where trying every candidate would cost too much. It is asked about each other candidate
  /// that is taken, until the goal has been met kCatchesWanted times. Thread-safe.
  std::function<bool(std::size_t candidate)> is_also_met_by;
};

/// How many of the suite's cases should meet a goal.
using Demand = std::function<int(std::size_t goal)>;

/// One step in filling a suite. Its demands take turns to add a case, until none can add one.
struct SuiteStage {
  std::vector<Demand> demands;
  std::size_t most_cases = kSuiteSize;
};

/// Chooses, orders and names the cases of a suite. It is greedy: the goal that the fewest
/// candidates meet goes first, and gets the candidate that does the most for the other goals.
class Selection {
 public:
  struct Candidate {
    std::string_view input;
    std::size_t size;  ///< By any measure. The suite lists the smaller cases first.
  };
  struct Choice {
    std::size_t candidate;
    std::string name;
  };

  /// Of equally good candidates, the earlier one is taken.
  Selection(std::vector<Candidate> candidates, std::vector<Goal> goals);

  /// Takes a candidate for no goal in particular, as a sample is taken.
  void take(std::size_t candidate, std::string name);
  /// Goes through the stages until the suite has kSuiteSize cases. The cases that it adds follow
  /// those that were taken before, from small to large.
  void fill(const std::vector<SuiteStage>& stages);

  int times_met(std::size_t goal) const { return times_met_[goal]; }
  const std::vector<Choice>& choices() const { return choices_; }
  /// The choices, numbered, with the answers of the reference solver.
  std::vector<NamedCase> cases(const Rules& rules) const;

 private:
  void take_best_for(const Demand& demand);

  std::vector<Candidate> candidates_;
  std::vector<Goal> goals_;  ///< A candidate leaves their `met_by` when it is taken.
  std::vector<std::vector<std::size_t>> goals_of_candidate_;
  std::vector<int> times_met_;
  std::vector<Choice> choices_;
  Progress progress_{"Selecting cases", kSuiteSize};
};

}  // namespace gridjudge
