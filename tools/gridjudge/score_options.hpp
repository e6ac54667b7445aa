#pragma once

#include "command.hpp"

namespace gridjudge::cli {

// What `report` and an autograder's `export` share.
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
