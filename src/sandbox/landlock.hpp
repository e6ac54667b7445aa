#pragma once

#include "sandbox/sandbox.hpp"

namespace gridjudge {

/// The rules that let a program read the system and the plan's folders, and write to `scratch`.
/// A kernel without Landlock is a MachineError.
File landlock_rules(const SandboxPlan& plan, const fs::path& scratch);

/// Who a new sandbox's programs become, or 0 if we are not root. Where the machine has ids to
/// spare, nobody else has this one, so that the kernel counts its processes apart.
std::uint32_t unprivileged_user();

}  // namespace gridjudge
