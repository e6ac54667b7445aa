#pragma once

#include "batch/run_result.hpp"
#include "command.hpp"

namespace gridjudge::cli {

/// Prints a run's errors, summary and warnings, and returns its exit code.
ExitCode show_run(const RunResult& result);

}  // namespace gridjudge::cli
