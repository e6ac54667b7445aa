#pragma once

#include "sandbox/confinement.hpp"

namespace gridjudge {

/// The seccomp program that everything in a sandbox runs under, as bubblewrap reads it.
std::string_view syscall_filter(Confinement confinement);

}  // namespace gridjudge
