#pragma once

// This module reads a problem package, and opens it as a Problem. Every problem is a package: one
// of the library, or a user's folder. Its parts are native ones if it names some, and are otherwise
// made of its own programs. That is settled here, once, and no command asks again.

#include <deque>

#include "package/open/judge_choice.hpp"
#include "strength/suite.hpp"

namespace gridjudge {

/// One of a package's accepted solutions, built.
struct AcceptedSolution {
  std::string name;
  Program program;
};

/// A problem with all that a command needs beside it. Whatever takes a program or a sandbox is set
/// up when it is first wanted. Thread-safe.
class OpenProblem {
 public:
  /// What rates a case, with what the user should know of its blind spots.
  struct Strength {
    const Examiner& examiner;
    Words warnings;
    std::string mutated_code;  ///< The source of which the examiner's faults are edits, if any.
  };

  virtual ~OpenProblem() = default;

  virtual const Problem& problem() const = 0;
  virtual const Package& package() const = 0;
  /// The package again if its settings say how programs and outputs are judged. Native parts bring
  /// a checker of their own, and then this is null.
  virtual const Package* judging_package() const = 0;
  /// What the user should know of the sources of cases and answers.
  virtual Words warnings() const = 0;

  virtual const std::shared_ptr<LazyBuilder>& builder() const = 0;
  /// Builds the programs that validate, answer and check a case side by side. If each were built
  /// only when it is first run, they would wait for each other.
  virtual void build_programs() const {}
  /// What programs are held to, as far as the package and the user say.
  virtual const ChosenTerms& stated_terms() const = 0;
  /// The same, with a time limit in any case. One that is not stated is inferred from the accepted
  /// solutions, on the costliest cases that a search finds.
  virtual const ChosenTerms& terms() const = 0;

  /// The solutions that must all pass a case before its answer is trusted. The one that gives the
  /// answers is the first. There are none where an engine gives the answers.
  virtual std::deque<AcceptedSolution> accepted_solutions(const Terms& terms) const = 0;
  /// True if this is the program that gives the answers, but for comments and spacing.
  virtual bool gives_answers(const ProgramSource& /*source*/) const { return false; }
  /// Gives a hand-in the language that it has here. One that is not allowed is a SubmissionError.
  virtual void admit(ProgramSource& /*source*/) const {}
  virtual Strength strength() const = 0;
  virtual Suite suite(std::uint64_t seed) const = 0;
};

using SharedProblem = std::shared_ptr<const OpenProblem>;

/// Opens the library's problem of that name, or else the package at that path.
SharedProblem open_problem(const std::string& name_or_path, const JudgeChoice& choice);
/// A name that the library lacks is a UsageError.
SharedProblem open_library_problem(std::string_view name, const JudgeChoice& choice);
/// The package may be of any format that we read. The id is by default the folder's name. Where the
/// library has that name, the id is "./" and the name, so that no report or dataset takes this
/// problem for the library's. An interactive or multi-pass problem is a UsageError.
SharedProblem open_package(const fs::path& path, const JudgeChoice& choice, std::string id = "");

/// The names that the library's problems go by.
Words problem_names();
/// The library's problems that have native parts. They stay open until the program ends.
std::span<const Problem> native_problems();
/// The one of those with this id or slug. Any other name is a UsageError.
const Problem& native_problem(std::string_view name);
/// The one that a report names by this id, or null.
const Problem* native_problem_with_id(std::string_view id);

}  // namespace gridjudge
