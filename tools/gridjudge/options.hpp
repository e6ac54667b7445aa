#pragma once

// The options that several commands share for judging programs and for scoring them.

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

// These are shared by `report` and by the `export` of an autograder.
inline constexpr Option kPointsOption{
    "points", "P", "the score for passing all (default: the gradebook's maximum, or 1 a case)"};
inline constexpr Option kScoringOption{
    "scoring", "cases|groups|all-or-nothing",
    "what earns points (default: a scoring package's groups, or else cases)"};
inline constexpr Option kVisibilityOption{
    "visibility", "visible|hidden|after_due_date|after_published",
    "gradescope: when students see results (default: visible)"};
inline constexpr Option kNoCounterexamplesOption{"no-counterexamples", "",
                                                 "show students no failing input but a sample"};

ScoreOptions score_options(const Arguments& arguments);

/// It is a UsageError if one of `options` is given, and --format is none of `formats`.
void require_format(const Arguments& arguments, std::initializer_list<std::string_view> options,
                    std::initializer_list<std::string_view> formats);

}  // namespace gridjudge::cli
