#include <sys/utsname.h>

#include <cstring>

#include "sandbox/machine_limits.hpp"
#include "sandbox/sandbox.hpp"
#include "sandbox/system_view.hpp"

namespace gridjudge {
namespace {

constexpr std::array kAdvice{
    "The sandbox needs Linux 5.14, the package bubblewrap (0.8 or later) and user namespaces.\n"
    "Docker and Ubuntu 24.04 forbid those. There, --sandbox landlock confines programs without "
    "them.\n"
    "Or allow them:\n"
    "  Ubuntu 24.04: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0\n"
    "  Docker: run with --security-opt seccomp=unconfined --security-opt apparmor=unconfined\n"
    "          --security-opt systempaths=unconfined\n"
    "  Elsewhere: set the sysctl user.max_user_namespaces above 0",
    "--sandbox landlock needs Linux 5.13 or later, with \"landlock\" in its boot option lsm=."};

/// Before 5.14, a sandbox's limit on processes counts all that the user runs outside it too.
void require_kernel_for_namespaces() {
  utsname system{};
  if (uname(&system) == 0 && strverscmp(system.release, "5.14") < 0)
    throw MachineError("this is Linux {}", system.release);
}

}  // namespace

void require_sandbox(Confinement confinement) try {
  if (confinement == Confinement::namespaces) require_kernel_for_namespaces();
  if (confinement != Confinement::none) Sandbox({confinement}).working_folder();
} catch (const MachineError& error) {
  if (!advice_on_limit(error.what()).empty()) throw;
  throw MachineError(
      "cannot confine programs on this machine: {}\n{}\n"
      "If you trust every program, --no-sandbox runs them with your own rights.",
      error.what(), kAdvice.at(static_cast<std::size_t>(confinement)));
}

bool needs_open_folders(Confinement confinement) {
  return confinement == Confinement::landlock && is_real_root();
}

}  // namespace gridjudge
