#pragma once

#include "sandbox/sandbox.hpp"

namespace gridjudge {

inline constexpr const char* kScratchInSandbox = "/scratch";

/// The command that starts the supervisor in a new sandbox, less the supervisor's arguments.
Words bubblewrap_command(const SandboxPlan& plan);

/// When we are root, the supervisor must become a second, unprivileged user, but bubblewrap maps
/// only one user into the sandbox. So bubblewrap sends its child's process id over `socket`, and
/// waits until this function has written the maps. Does nothing if we are not root.
void map_users(const File& socket);

}  // namespace gridjudge
