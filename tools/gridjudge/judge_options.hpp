#pragma once

// The options of every command that builds and runs programs.

#include "command.hpp"

namespace gridjudge::cli {

/// `options`, followed by the limits, the languages, --cache and --no-sandbox.
std::vector<Option> with_judge_options(std::vector<Option> options);

/// `options`, followed by all of those but the limits on a run. It is for commands that run only a
/// package's own programs.
std::vector<Option> with_build_options(std::vector<Option> options);
JudgeChoice judge_choice(const Arguments& arguments);

// Both take the problem or the dataset from the first operand.
SharedProblem chosen_problem(const Arguments& arguments);
jobs::DatasetChoice chosen_dataset(const Arguments& arguments);

/// Those of --outputs or of --programs. Empty unless exactly one of the two is given.
std::vector<fs::path> submission_paths(const Arguments& arguments);

}  // namespace gridjudge::cli
