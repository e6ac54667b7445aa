#pragma once

#include <cstdint>

#include "source/program_source.hpp"

namespace gridjudge {

/// Equal for programs that differ only in their comments, in their files' names and order, and in
/// white space that means nothing in their language.
std::uint64_t fingerprint_of(const ProgramSource& program);

/// True if two fingerprints are of programs with the same words and signs, however they are laid
/// out. It also works on the fingerprints in older reports, which took no account of layout.
bool have_same_lexemes(std::uint64_t fingerprint, std::uint64_t other);

}  // namespace gridjudge
