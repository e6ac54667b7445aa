#pragma once

// Ubuntu 24.04 lets a program make user namespaces only if an AppArmor profile says so. The profile
// that is written here names this very gridjudge, and restricts nothing.

#include <optional>

#include "core/error.hpp"

namespace gridjudge {

/// Writes the profile and loads it, unless it is there already. Returns its file, or nothing on a
/// system whose AppArmor has no such rule.
std::optional<fs::path> add_apparmor_profile();
void remove_apparmor_profile();

}  // namespace gridjudge
