#pragma once

// This module holds what is written in C++ for single problems: engines, steered generators, named
// faults and narrators. A package of the library takes such a set of parts by naming it in its
// native-parts.txt, and then needs no sandbox and no compiler to make, validate and solve cases.

#include <span>

#include "problem/problem.hpp"

namespace gridjudge {

struct NativeParts {
  std::string_view name;  ///< Such as "new-game". Users may type it for the problem's id.
  std::vector<SizeLimit> sizes;
  Problem::Parts parts;  ///< The batch solver is needed, and serves as the problem's rules.
};

std::span<const NativeParts> all_native_parts();

}  // namespace gridjudge
