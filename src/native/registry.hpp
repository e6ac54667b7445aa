#pragma once

// This module holds the native parts, which are written in C++ for single problems: engines,
// steered generators, named faults and narrators. A package of the library takes such a set of
// parts by naming it in its native-parts.txt, and then needs no sandbox and no compiler to make,
// validate and solve cases. Each problem has a folder, and kit/ holds what they share. Start with
// snake/parts.cpp, which puts one set together, and snake/rules/reference.hpp, which plays the
// game.

#include <span>

#include "problem/problem.hpp"

namespace gridjudge {

struct NativeParts {
  std::string_view name;  ///< Such as "new-game". Users may type it for the problem's id.
  std::vector<SizeLimit> sizes;
  Problem::Parts parts;  ///< The batch solver must be set, as it serves as the problem's rules.
};

std::span<const NativeParts> all_native_parts();

}  // namespace gridjudge
