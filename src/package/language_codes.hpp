#pragma once

// The languages of the Kattis format, and which of ours each one is.

#include "source/program_source.hpp"

namespace gridjudge {

/// The format tells Python 2 from 3 by the first line alone.
bool is_python2(const ProgramSource& source);

/// True if `codes` name the language, with or without a library: "cppgmp" allows plain C++ too.
bool is_allowed(const Language& language, const Words& codes, const Languages& languages);

/// The program's language by the format's table, in which .C is C++. A program that uses GMP or
/// NumPy gets the language with that library if `codes` name it.
const Language& language_in_package(const ProgramSource& source, const Words& codes,
                                    const Languages& languages);

}  // namespace gridjudge
