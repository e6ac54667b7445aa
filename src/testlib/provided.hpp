#pragma once

// This module lets programs that are written with testlib build without a copy of it. header/ is
// our own testlib.h, which is compiled into those programs and not into gridjudge.

#include "source/program_source.hpp"

namespace gridjudge {

/// In quotes or in angle brackets, and perhaps with a folder before it.
bool includes_testlib(const ProgramSource& source);
/// The one that provide_testlib() adds does not count.
bool has_own_testlib(const ProgramSource& source);

/// Adds our header in place of any testlib.h that the source has, and points its includes at it.
void provide_testlib(ProgramSource& source);
/// Lets a program that includes testlib.h find its own or, if it has none, ours.
void supply_testlib(ProgramSource& source);

}  // namespace gridjudge
