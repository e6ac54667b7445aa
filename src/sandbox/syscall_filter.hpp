#pragma once

#include <string>

namespace gridjudge {

/// The seccomp program that everything in a sandbox runs under, as bubblewrap reads it.
const std::string& syscall_filter();

}  // namespace gridjudge
