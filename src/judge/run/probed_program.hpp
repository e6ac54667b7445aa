#pragma once

#include "judge/run/tool.hpp"
#include "source/edits/text_edit.hpp"

namespace gridjudge {

/// What one run did. Probes in the source count it, so it is the same under any load.
struct Trace {
  std::vector<std::uint64_t> counts;  ///< How often each probe was passed.
  std::vector<std::uint16_t> paths;   ///< Hashes of the short runs of branches that it took.
  std::uint64_t last_branches = 0;    ///< The latest is in the lowest five bits.
  std::uint64_t steps = 0;
};

struct ProbedRun {
  bool ended_well = false;
  std::string output;
  std::optional<Trace> trace;
  RunFacts facts;
};

/// A program that is built with probes, which count the statements and branches that it runs, and
/// perhaps with mutants: small edits, of which a run switches on one. Only its first file is
/// changed. Thread-safe. Its Builder must outlive it.
class ProbedProgram {
 public:
  /// Null if it is in another language than C, C++, Java and Python, or will not build with probes.
  /// Mutants that do not build are left out. The source itself must build.
  static std::unique_ptr<ProbedProgram> build(Builder& builder, ProgramSource source,
                                              const Limits& limits, Edits edits);

  const std::vector<LineEdit>& mutants() const { return edits_; }
  std::size_t probes() const { return probes_; }
  /// The pieces of the first file that were given probes.
  const std::vector<Unit>& units() const { return units_; }
  const TextEdit& text_edit(std::size_t mutant) const { return text_edits_[mutant]; }
  /// The probes that count the mutant's code. A mutant of a value has none.
  Stretch probes_of(std::size_t mutant) const { return probes_of_mutant_[mutant]; }
  /// False if the mutant's code was not run in the traced run, so that it would do the same.
  bool may_differ(std::size_t mutant, const Trace& trace) const;
  /// What a run costs. It is estimated from the steps, so that load cannot change it.
  double seconds_of(const Trace& trace) const;
  std::uint64_t steps_in(double seconds) const;

  ProbedRun run(std::string_view input, std::uint64_t most_steps = std::uint64_t{1} << 62) const {
    return run_with(0, input, most_steps);
  }
  ProbedRun run_mutant(std::size_t mutant, std::string_view input, std::uint64_t most_steps) const {
    return run_with(mutant + 1, input, most_steps);
  }

 private:
  static std::unique_ptr<ProbedProgram> build_units(Builder& builder, const ProgramSource& source,
                                                    const Limits& limits, const Code& code,
                                                    std::vector<Unit> units, Edits edits);
  ProbedRun run_with(std::size_t number, std::string_view input, std::uint64_t most_steps) const;

  std::unique_ptr<Tool> tool_;
  Dialect dialect_ = Dialect::c;
  std::size_t probes_ = 0;
  std::vector<Unit> units_;
  std::vector<LineEdit> edits_;
  std::vector<TextEdit> text_edits_;
  std::vector<Stretch> probes_of_mutant_;
};

}  // namespace gridjudge
