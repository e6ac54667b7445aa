#pragma once

// From the facts of a run to its verdict.

#include "judge/verdict/judge.hpp"

namespace gridjudge {

/// Where the sandbox stops the program.
RunLimits run_limits_for(const Program& program);

/// Goes by the measured CPU time, whether or not the run had to be stopped.
bool is_too_slow(const ProgramRun& run, const Program& program);
/// True if the verdict depends on the output alone.
bool ended_well(const ProgramRun& run, const Program& program);
/// The limit that the run hit, or else its exit code or signal and the end of its standard error.
std::string describe_end(const ProgramRun& run, const Program& program);

/// What is wrong with an output, by the checker's opinion of it and by our own rules.
Mismatch mismatch_of(std::string_view output, const Opinion& opinion, const Question& question);

/// A limit that was hit outranks a crash, and a crash outranks the checker's opinion. A failure
/// that may be the machine's is a MachineError.
CaseResult judge_run(const ProgramRun& run, const Opinion& opinion, const Question& question,
                     const Program& program);

}  // namespace gridjudge
