#pragma once

#include <span>

#include "problem/problem.hpp"

namespace gridjudge {

std::span<const Problem> all_problems();

/// Those that have a batch solver, and so an engine to test and to time.
std::span<const Problem> tuned_problems();

/// The problem with this id or slug, or null.
const Problem* built_in_problem(std::string_view name);

/// The same, where any other name is a UsageError.
const Problem& find_problem(std::string_view name);

}  // namespace gridjudge
