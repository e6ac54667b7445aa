#pragma once

#include "sandbox/sandbox.hpp"

namespace gridjudge {

inline constexpr const char* kScratchInSandbox = "/scratch";

/// The command that starts the supervisor in a new sandbox, less the supervisor's arguments.
Words bubblewrap_command(const SandboxPlan& plan);

/// Root needs a second user in the sandbox, for the supervisor to become, and bubblewrap maps only
/// one. So it tells us its child's id over `socket`, and waits there until this has mapped them.
/// Does nothing for other users.
void map_users(const File& socket);

}  // namespace gridjudge
