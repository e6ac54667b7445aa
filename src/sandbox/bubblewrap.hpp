#pragma once

#include "sandbox/sandbox.hpp"

namespace gridjudge {

inline constexpr const char* kScratchInSandbox = "/scratch";

/// The descriptors that bubblewrap is given, after those of the protocol.
enum class Handover { supervisor = 5, filter, user_mapping };

/// The command that starts the supervisor in a new sandbox.
Words bubblewrap_command(const SandboxPlan& plan);

/// Root needs a second user in the sandbox, for the supervisor to become, and bubblewrap maps only
/// one. So it tells us its child's id over `socket`, and waits there until this has mapped them.
/// Does nothing for other users.
void map_users(const File& socket);

/// True if `path` is `folder` or lies below it. Both are taken as they are written.
bool is_within(const fs::path& path, const fs::path& folder);

}  // namespace gridjudge
