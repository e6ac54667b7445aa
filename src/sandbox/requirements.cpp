#include "sandbox/requirements.hpp"

#include <sys/utsname.h>

#include <cstring>
#include <fstream>

#include "core/system/bundle.hpp"
#include "sandbox/landlock.hpp"
#include "sandbox/machine_limits.hpp"
#include "sandbox/system_view.hpp"

namespace gridjudge {
namespace {

/// Before 5.14, a sandbox's limit on processes counts all that the user runs outside it too.
void require_kernel_for_namespaces() {
  utsname system{};
  if (uname(&system) == 0 && strverscmp(system.release, "5.14") < 0)
    throw MachineError("this is Linux {}, and the sandbox needs 5.14", system.release);
}

/// Starts a sandbox, and returns why that failed, or nothing if it worked. A failure that a
/// `ulimit` explains is thrown instead, because another kind of sandbox is not the remedy.
std::string try_sandbox(Confinement confinement) try {
  if (confinement == Confinement::namespaces) require_kernel_for_namespaces();
  Sandbox({confinement}).working_folder();
  return "";
} catch (const MachineError& error) {
  if (!advice_on_limit(error.what()).empty()) throw;
  return error.what();
}

/// The same, but each kind is tried only once.
const std::string& obstacle_to(Confinement confinement) {
  if (confinement == Confinement::landlock) {
    static const std::string to_landlock = try_sandbox(confinement);
    return to_landlock;
  }
  static const std::string to_namespaces = try_sandbox(confinement);
  return to_namespaces;
}

bool setting_is(const char* name, int value) {
  int found = 0;
  return std::ifstream(fs::path("/proc/sys") / name) >> found && found == value;
}

/// The one step that gives this machine a sandbox which hides every file.
std::string step_to_full_sandbox() {
  const bool root_would_do = !is_real_root() && obstacle_to(Confinement::landlock).empty();
  if (fs::exists("/.dockerenv") || fs::exists("/run/.containerenv")) {
    return root_would_do ? "docker run --user root …"
                         : "docker run --security-opt seccomp=unconfined --security-opt "
                           "apparmor=unconfined --security-opt systempaths=unconfined …";
  }
  if (find_on_path("bwrap").empty()) return "sudo apt install bubblewrap";
  if (setting_is("kernel/apparmor_restrict_unprivileged_userns", 1))
    return fmt::format("sudo {} allow-sandbox", shell_words({own_command()}));
  if (setting_is("kernel/unprivileged_userns_clone", 0))
    return "sudo sysctl kernel.unprivileged_userns_clone=1";
  if (setting_is("user/max_user_namespaces", 0))
    return "sudo sysctl user.max_user_namespaces=15000";
  return root_would_do ? fmt::format("sudo {} …", shell_words({own_command()}))
                       : "sudo apt full-upgrade  # to Linux 5.14 and bubblewrap 0.8, or later";
}

MachineError no_sandbox(std::string_view obstacles) {
  return MachineError("cannot confine programs on this machine: {}. This mends it:\n    {}",
                      obstacles, step_to_full_sandbox());
}

/// Asks a confined program, because some file systems ignore the permissions that they show.
bool programs_can_find(const fs::path& path) {
  const RunLimits generous{.cpu_seconds = 10, .wall_seconds = 60};
  const ProgramRun run = Sandbox({Confinement::landlock})
                             .run({"/bin/sh", "-c", R"(test -e "$0")", path}, "", generous);
  return run.stopped_by != Limit::none || run.exit_code != 1;
}

/// Follows the links below `folder`, and returns one target in each outside folder that they reach.
std::vector<fs::path> targets_outside(const fs::path& folder) {
  std::map<fs::path, fs::path> by_folder;
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
    if (!entry.is_symlink() || !entry.exists()) continue;
    fs::path target = fs::canonical(entry);
    if (entry.is_directory()) target /= ".";
    if (!is_within(target, folder)) by_folder.emplace(target.parent_path(), target);
  }
  std::vector<fs::path> targets;
  targets.reserve(by_folder.size());
  for (const auto& each : by_folder) targets.push_back(each.second);
  return targets;
}

}  // namespace

Confinement strongest_confinement() {
  for (const Confinement confinement : {Confinement::namespaces, Confinement::landlock}) {
    if (obstacle_to(confinement).empty()) return confinement;
  }
  throw no_sandbox(fmt::format("{}; and {}", obstacle_to(Confinement::namespaces),
                               obstacle_to(Confinement::landlock)));
}

void require_sandbox(Confinement confinement) {
  if (confinement == Confinement::none || obstacle_to(confinement).empty()) return;
  if (confinement == Confinement::namespaces) throw no_sandbox(obstacle_to(confinement));
  throw MachineError("cannot confine programs with Landlock: {}; leave out --sandbox",
                     obstacle_to(confinement));
}

bool needs_open_folders(Confinement confinement) {
  return confinement == Confinement::landlock && is_real_root();
}

// Landlock keeps a program from opening a file, but not from asking whether it exists and how large
// it is. Only a folder's permissions do that, and only if the program is another user.
std::optional<std::string> keep_programs_out_of(const fs::path& folder, Confinement confinement) {
  if (confinement != Confinement::landlock) return std::nullopt;
  const auto exposure = [](const fs::path& open_folder, std::string_view cause,
                           std::string_view step) {
    return fmt::format(
        "programs could learn the names and sizes of the files in {}, as {}. This mends it:\n    "
        "{}",
        open_folder.string(), cause, step);
  };
  if (!is_real_root()) {
    const std::string& obstacle = obstacle_to(Confinement::namespaces);
    if (obstacle.empty())
      return exposure(folder, "Landlock does not hide them", "leave out --sandbox");
    return exposure(folder, "the full sandbox does not start: " + obstacle, step_to_full_sandbox());
  }
  const fs::path real = fs::canonical(folder);
  if (programs_can_find(real / ".")) bar_programs_from(real);
  std::vector<fs::path> paths = targets_outside(real);
  paths.push_back(real / ".");
  const auto found = std::ranges::find_if(paths, programs_can_find);
  if (found == paths.end()) return std::nullopt;
  const fs::path open_folder = found->parent_path();
  const bool shows_as_open =
      (fs::status(open_folder).permissions() & fs::perms::others_exec) != fs::perms::none;
  return exposure(
      open_folder, "every user may enter that folder",
      shows_as_open ? "chmod o-rwx " + shell_words({open_folder}) : step_to_full_sandbox());
}

}  // namespace gridjudge
