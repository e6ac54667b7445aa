#pragma once

#include "explain/explanation.hpp"

namespace gridjudge {

/// Adds to `insight` the line at which the program crashes or is busy on its counterexample, if it
/// has one, and how the time of a slow program grows. In a language with sanitizers it also looks
/// for undefined behaviour: there, on the suite, and on some fresh cases.
///
/// Returns why that could not be done in full, or nothing. No verdict depends on it.
std::string inspect(const Problem& problem, Builder& builder, const BuildRecipe& recipe,
                    std::uint64_t seed, Insight& insight);

/// Does the build with sanitizers ahead of time, for a thread that has nothing else to do.
void build_for_inspection(Builder& builder, const BuildRecipe& recipe);

}  // namespace gridjudge
