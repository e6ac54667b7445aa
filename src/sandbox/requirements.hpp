#pragma once

// Which sandbox a machine allows, and what to tell its user where that is not enough.

#include <optional>

#include "sandbox/sandbox.hpp"

namespace gridjudge {

/// Never `none`: a machine that cannot confine programs at all is a MachineError.
Confinement strongest_confinement();

/// Sees to it that programs cannot look into `folder`, not even for the names and sizes of its
/// files. If that cannot be done, it returns why, with the command that mends it.
std::optional<std::string> keep_programs_out_of(const fs::path& folder, Confinement confinement);

}  // namespace gridjudge
