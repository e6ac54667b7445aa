#pragma once

#include <string>

#include "problem/problem.hpp"

namespace gridjudge {

/// The file `name` of src/native/PROBLEM/package/, made to stand alone. The numbers come from
/// the `inline constexpr` lines of the problem's rules/case.hpp:
///
///   @kLastTurn@, @kBoardSize.max@   become that constant's value
///   #include "stated_limits.h"      becomes the constants' definitions
///   #include "FILE"                 becomes the text of src/FILE
std::string package_source(const Problem& problem, std::string_view name);

}  // namespace gridjudge
