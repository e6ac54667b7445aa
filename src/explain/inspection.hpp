#pragma once

#include "explain/location.hpp"
#include "explain/subject.hpp"

namespace gridjudge {

struct Inspection {
  std::vector<Location> locations;
  std::string trouble;  ///< Why it could not be done in full. No verdict depends on that.
};

/// Finds the line at which a program crashes on `failure`, which may be null. In a language with
/// sanitizers it also looks for undefined behaviour: there, on the suite, and on some fresh cases.
Inspection inspect(const Problem& problem, Builder& builder, const BuildRecipe& recipe,
                   const Observation* failure, std::uint64_t seed);

/// Does the build with sanitizers ahead of time, for a thread that has nothing else to do.
void build_for_inspection(Builder& builder, const BuildRecipe& recipe);

}  // namespace gridjudge
