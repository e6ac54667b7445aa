#include "sandbox/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <random>

#include "sandbox/protocol.hpp"
#include "sandbox/system_view.hpp"

namespace gridjudge {
namespace {

constexpr std::uint64_t kReadFile = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE;
constexpr std::uint64_t kRead = kReadFile | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t kUseFile = kReadFile | LANDLOCK_ACCESS_FS_WRITE_FILE;

/// Version 1 has 13 rights. Version 2 adds moving between folders, and 3 truncating.
std::uint64_t rights_of_this_kernel() {
  const long version =
      syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  if (version < 1) throw MachineError("this kernel has no Landlock, or has it turned off");
  return (std::uint64_t{1} << (12 + std::min(version, 3L))) - 1;
}

class Ruleset {
 public:
  explicit Ruleset(std::uint64_t rights) {
    const landlock_ruleset_attr handled{.handled_access_fs = rights};
    file = File(static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)),
                "Landlock's rules");
    if (file.descriptor() < 0) throw_file_error("create", file.path());
  }

  /// A path that is not there needs no rule.
  void allow(const fs::path& path, std::uint64_t rights) const {
    std::error_code ignored;
    if (!fs::exists(path, ignored)) return;
    const File opened = File::open(path, O_PATH);
    const landlock_path_beneath_attr rule{fs::is_directory(path) ? rights : rights & kUseFile,
                                          opened.descriptor()};
    if (syscall(SYS_landlock_add_rule, file.descriptor(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) !=
        0)
      throw MachineError("cannot let programs use {}", path.string());
  }

  /// No rule takes a right away, so around a hidden path each neighbour gets a rule of its own.
  void allow_reading(const fs::path& path, const std::vector<fs::path>& hidden) const {
    const auto lies_here = [&](const fs::path& each) { return is_within(each, path); };
    if (std::ranges::none_of(hidden, lies_here)) return allow(path, kRead);
    if (std::ranges::count(hidden, path) > 0) return;
    for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
      if (!entry.is_symlink()) allow_reading(entry, hidden);
    }
  }

  File file{-1, ""};
};

}  // namespace

File landlock_rules(const SandboxPlan& plan, const fs::path& scratch) {
  const std::uint64_t all = rights_of_this_kernel();
  Ruleset rules(all);
  std::vector<fs::path> shown = plan.visible;
  shown.insert(shown.end(), kSystemPaths.begin(), kSystemPaths.end());
  // Runtimes can do without settings that are missing, but not with ones that they may not read.
  shown.insert(shown.end(), {"/etc", "/proc", "/sys/devices/system/cpu"});
  for (const fs::path& path : shown) {
    std::error_code ignored;
    rules.allow_reading(fs::weakly_canonical(path, ignored), plan.hidden);
  }
  for (const fs::path& path : {plan.program_folder, plan.helper_folder}) rules.allow(path, kRead);
  for (const char* device : kDevices) rules.allow(device, kUseFile);
  rules.allow(scratch, all & ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK));
  return std::move(rules.file);
}

std::uint32_t unprivileged_user() {
  if (!is_real_root()) return 0;
  // Neither systemd nor any common tool hands out ids from this range.
  const std::uint32_t own = 0x7000'0000 + std::random_device()() % 0x0FF0'0000;
  const bool is_mapped =
      !identity_map("uid_map", own).empty() && !identity_map("gid_map", own).empty();
  return is_mapped ? own : protocol::kNobody;
}

}  // namespace gridjudge
