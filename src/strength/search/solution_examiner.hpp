#pragma once

#include "core/system/lazy.hpp"
#include "problem/problem.hpp"
#include "strength/search/specimen.hpp"

namespace gridjudge {

/// One of a package's wrong solutions.
struct WrongProgram {
  std::string name;
  /// Runs the program on the input. Thread-safe.
  std::function<bool(std::string_view input, std::string_view answer)> fails;
  double start_seconds = 0;
  bool is_too_slow = false;  ///< If so, which cases catch it depends on the machine's speed.
};

/// Rates cases for a problem of which only a grammar and solutions are known. Its faults are the
/// solution's mutants and then the wrong solutions, and its points are the grammar's landmarks.
/// Faults and points together are its goals.
class SolutionExaminer final : public Examiner {
 public:
  /// `grammar` and `probed` may be null. The time that the solution works on a case, as against
  /// starting and reading it, is charged `work_weight` times.
  SolutionExaminer(const Problem& problem, const Grammar* grammar,
                   std::unique_ptr<ProbedProgram> probed, std::vector<WrongProgram> wrong,
                   double work_weight = 1);

  std::span<const Fault> faults() const override { return faults_; }
  std::span<const CoveragePoint> points() const override { return points_; }
  Checklist examine(std::string_view text, const Checklist& asked) const override;
  bool runs_programs() const override { return true; }

  /// `input` is valid, and in the exact layout. If the solution fails on it, or is too slow on one
  /// that we have made, the result was_dropped(), and its seconds are those that the failure cost.
  Specimen measure_or_drop(std::string input) const;
  /// False if the specimen has not been measured, or by an examiner with other probes than ours.
  bool can_use(const Specimen& specimen) const {
    return !specimen.traits.empty() &&
           (!specimen.trace || specimen.trace->counts.size() == (probed_ ? probed_->probes() : 0));
  }
  /// The modelled cost of making such a case, without that of running the solution on it.
  double seconds_to_breed(const Specimen& specimen) const;

  std::size_t mutants() const { return faults_.size() - wrong_.size(); }
  /// False if the solution is too slow with probes, so that a search runs none of its mutants.
  bool searches_with_probes() const { return probed_ && !overhead_->rules_out_probes; }
  std::size_t goals() const { return faults_.size() + points_.size(); }
  /// False if the case cannot meet the goal. Unlike meets(), this runs no program.
  bool may_meet(const Specimen& specimen, std::size_t goal) const;
  bool meets(const Specimen& specimen, std::size_t goal) const;
  /// For a goal that needs a loop at its greatest length, a case of the pool with that loop
  /// stretched. The ends of a short list decide the answer far more often than those of a long one,
  /// so this beats drawing a long list. Empty for any other goal, or if the result is invalid.
  std::string stretch_for(std::size_t goal, std::span<const Specimen> pool, Random& random) const;
  bool needs_most_rounds(std::size_t goal) const {
    return goal >= faults_.size() && landmarks_[goal - faults_.size()].needs_most_rounds();
  }
  /// The modelled cost of meets().
  double seconds_for(const Specimen& specimen, std::size_t goal) const;
  bool depends_on_the_machine(std::size_t goal) const;

 private:
  /// What the solution does whatever its input is, such as to fill a sieve or clear a table.
  struct Overhead {
    std::uint64_t steps = 0;
    double unseen_seconds = 0;      ///< Spent where no probe counts.
    bool rules_out_probes = false;  ///< With them, even a small case takes seconds.
  };

  Specimen measure(std::string input, bool is_audited) const;
  Overhead measure_overhead() const;
  /// Fills in the output, the trace and the seconds.
  void run_solution(Specimen& specimen, bool is_audited) const;

  const Problem& problem_;
  const Grammar* grammar_;
  std::unique_ptr<ProbedProgram> probed_;
  std::vector<WrongProgram> wrong_;
  double work_weight_;
  Lazy<Overhead> overhead_;
  std::vector<grammar::Landmark> landmarks_;
  std::vector<Fault> faults_;
  std::vector<CoveragePoint> points_;
};

}  // namespace gridjudge
