#pragma once

// The limits at which a program is stopped, and the facts of how a run ended.

#include <optional>

#include "judge/build/program.hpp"

namespace gridjudge {

/// Where the sandbox stops the program. The times are longer than its time limit, by its grace.
RunLimits run_limits_for(const Program& program);

struct Breach {
  Limit limit;
  std::string message;  ///< Such as "used more than 256 MiB".
};

/// The limit that a run broke, or the one that counts if it broke several. Memory and CPU time go
/// by what was measured, whether or not the run had to be stopped.
std::optional<Breach> breach_of(const ProgramRun& run, const Program& program);

/// The run's exit code or signal, with the end of its standard error on further lines.
std::string describe_crash(const ProgramRun& run);

}  // namespace gridjudge
