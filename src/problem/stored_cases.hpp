#pragma once

// A package's own cases, or those that are compiled in from datasets/. There may be none.

#include "problem/problem.hpp"

namespace gridjudge {

std::vector<NamedCase> official_samples(const Problem& problem);

/// What `suite` writes for the seed 1.
std::vector<NamedCase> default_suite(const Problem& problem);

}  // namespace gridjudge
