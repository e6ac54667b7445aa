#pragma once

// The rules that turn the facts of a run into a verdict. Nothing here runs a program.

#include "judge/run/runner.hpp"
#include "judge/verdict/marking.hpp"

namespace gridjudge {

/// One case, or one pass of it, as it is put to a program.
struct Question {
  std::string_view input;
  std::string_view answer;
  const CaseMarking& marking;
};

/// Gives one run its verdict, with the message and the hint. A limit that was hit outranks a crash,
/// and a crash outranks the checker's opinion. A failure that may be the machine's is a
/// MachineError.
CaseResult decide_verdict(const ProgramRun& run, const Opinion& opinion, const Question& question,
                          const Program& program);

/// True if the run neither crashed nor broke a limit, so that its output alone decides.
bool ended_well(const ProgramRun& run, const Program& program);

/// What is wrong with an output, by the checker's opinion of it and by our own rules.
Mismatch mismatch_of(std::string_view output, const Opinion& opinion, const Question& question);

}  // namespace gridjudge
