#pragma once

#include "sandbox/sandbox.hpp"

namespace gridjudge {

/// The rules that let a program read the system and the plan's folders, and write to `scratch`, as
/// protocol.hpp describes them. A kernel without Landlock is a MachineError.
std::string landlock_rules(const SandboxPlan& plan, const fs::path& scratch);

/// The user id for a new sandbox's programs, or 0 if we are not root. Where the machine has ids to
/// spare, it is drawn at random from an unused range, so that the kernel's limit on processes
/// counts this sandbox alone.
std::uint32_t unprivileged_user();

/// Adds an entry to the folder's access list that denies everything to the group which all those
/// users have. It changes nobody else's rights, so it can stay, and other gradings can rely on it.
/// On a file system that is read-only or has no access lists, nothing happens.
void bar_programs_from(const fs::path& folder);

}  // namespace gridjudge
