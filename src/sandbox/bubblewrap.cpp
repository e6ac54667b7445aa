#include "sandbox/bubblewrap.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>

#include "sandbox/protocol.hpp"
#include "sandbox/system_view.hpp"

namespace gridjudge {
namespace {

void add(Words& command, std::initializer_list<std::string> words) {
  command.insert(command.end(), words);
}

void add_namespaces(Words& command) {
  // No --die-with-parent, which fires when the starting *thread* ends. The supervisor leaves
  // when its socket closes, and the kernel then ends everything else in the sandbox.
  add(command,
      {"--unshare-all", "--unshare-user", "--as-pid-1", "--new-session", "--hostname", "sandbox",
       "--cap-drop", "ALL", "--seccomp", std::to_string(protocol::kFilterDescriptor)});
  if (is_real_root()) {
    const int socket = protocol::kFilterDescriptor + 1;
    add(command,
        {"--info-fd", std::to_string(socket), "--userns-block-fd", std::to_string(socket + 1),
         "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"});
  } else {
    const std::string nobody = std::to_string(protocol::kNobody);
    add(command, {"--uid", nobody, "--gid", nobody});
  }
}

/// Returns the paths that it has bound.
std::vector<fs::path> add_visible_paths(Words& command, const SandboxPlan& plan) {
  std::vector<fs::path> bound;
  const auto bind = [&](const fs::path& path) {
    if (std::ranges::any_of(bound, [&](const auto& other) { return is_within(path, other); })) {
      return;
    }
    // Folders that bubblewrap makes on the way would be closed to the unprivileged user.
    add(command, {"--dir", path.parent_path(), "--ro-bind", path, path});
    bound.push_back(path);
  };
  std::error_code ignored;
  for (const fs::path path : kSystemPaths) {
    if (fs::is_symlink(path, ignored)) {
      add(command, {"--symlink", fs::read_symlink(path), path});
    } else if (fs::exists(path, ignored)) {
      bind(path);
    }
  }
  std::ranges::for_each(plan.visible, bind);
  return bound;
}

void add_covers(Words& command, const SandboxPlan& plan, const std::vector<fs::path>& bound) {
  std::vector<fs::path> covered;
  for (const fs::path& path : plan.hidden) {
    const auto holds_it = [&](const fs::path& folder) { return is_within(path, folder); };
    if (std::ranges::none_of(bound, holds_it) || std::ranges::any_of(covered, holds_it)) continue;
    if (fs::is_directory(path)) {
      add(command, {"--tmpfs", path, "--remount-ro", path});
    } else if (fs::exists(path)) {
      add(command, {"--ro-bind", "/dev/null", path});
    }
    covered.push_back(path);
  }
}

/// Shows a few harmless devices. Bubblewrap's --dev would add a writable /dev/shm and terminals.
void add_devices(Words& command) {
  add(command, {"--dir", "/dev"});
  for (const char* device : kDevices) {
    add(command, {"--dev-bind", device, device});
  }
  add(command, {"--proc", "/proc", "--remount-ro", "/proc"});
  add(command, {"--symlink", "/proc/self/fd", "/dev/fd", "--symlink", "fd/0", "/dev/stdin",
                "--symlink", "fd/1", "/dev/stdout", "--symlink", "fd/2", "/dev/stderr"});
}

}  // namespace

Words bubblewrap_command(const SandboxPlan& plan) {
  const std::vector<fs::path> found = find_on_path("bwrap");
  if (found.empty()) throw MachineError("bwrap is not on the PATH");
  Words command = {found[0]};
  add_namespaces(command);
  add_devices(command);
  const std::vector<fs::path> bound = add_visible_paths(command, plan);
  add_covers(command, plan, bound);
  if (!plan.program_folder.empty()) {
    add(command, {"--ro-bind", plan.program_folder, plan.visible_program_folder()});
  }
  if (!plan.helper_folder.empty()) {
    add(command, {"--ro-bind", plan.helper_folder, plan.visible_helper_folder()});
  }
  add(command, {"--perms", "0777", "--size", std::to_string(plan.scratch_bytes), "--tmpfs",
                kScratchInSandbox, "--chdir", kScratchInSandbox});
  if (std::ranges::none_of(bound, [](const auto& path) { return is_within(path, "/tmp"); })) {
    add(command, {"--symlink", kScratchInSandbox, "/tmp"});
  }
  add(command, {"--perms", "0555", "--file", std::to_string(protocol::kSupervisorDescriptor),
                "/supervisor", "--remount-ro", "/", "/supervisor"});
  return command;
}

void map_users(const File& socket) {
  if (!is_real_root()) return;
  // The notice is a JSON object whose first number is the child's id.
  std::string notice;
  for (char byte = 0; byte != '}'; notice += byte) {
    if (socket.read({&byte, 1}) == 0) return;  // It failed, and the caller will hear why.
  }
  const fs::path child = fmt::format("/proc/{}", std::stoi(notice.substr(notice.find(':') + 1)));
  for (const char* name : {"uid_map", "gid_map"}) {
    try {
      File::open(child / name, O_WRONLY).write(identity_map(name, protocol::kNobody));
    } catch (const UsageError& error) {
      throw MachineError("{}", error.what());
    }
  }
  send(socket.descriptor(), "", 1, MSG_NOSIGNAL);
}

}  // namespace gridjudge
