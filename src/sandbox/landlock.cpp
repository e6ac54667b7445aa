#include "sandbox/landlock.hpp"

#include <acl/libacl.h>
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

/// Runtimes can do without settings that are missing, but not with ones that they may not read. The
/// rest of /proc stays closed, as it shows the names and command lines of other runs.
constexpr std::array kSettingsPaths = {"/etc",          "/sys/devices/system/cpu", "/proc/cgroups",
                                       "/proc/cpuinfo", "/proc/meminfo",           "/proc/stat",
                                       "/proc/sys",     "/proc/filesystems"};

/// Version 1 has 13 rights. Version 2 adds moving between folders, and 3 truncating.
std::uint64_t rights_of_this_kernel() {
  const long version =
      syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  if (version < 1) throw MachineError("this kernel has no Landlock, or has it turned off");
  return (std::uint64_t{1} << (12 + std::min(version, 3L))) - 1;
}

class RuleList {
 public:
  explicit RuleList(std::uint64_t rights) { add(rights, ""); }

  /// A path that is not there needs no rule.
  void allow(const fs::path& path, std::uint64_t rights) {
    std::error_code ignored;
    if (fs::exists(path, ignored))
      add(fs::is_directory(path) ? rights : rights & kUseFile, fs::absolute(path));
  }

  /// Allows reading all below `path` but the `hidden` paths. A Landlock rule can only grant rights,
  /// so a folder that holds a hidden path gets no rule, and each of its other entries gets one.
  void allow_reading(const fs::path& path, const std::vector<fs::path>& hidden) {
    const auto lies_here = [&](const fs::path& each) { return is_within(each, path); };
    if (std::ranges::none_of(hidden, lies_here)) return allow(path, kRead);
    if (std::ranges::count(hidden, path) > 0) return;
    for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
      if (!entry.is_symlink()) allow_reading(entry, hidden);
    }
  }

  std::string text;

 private:
  void add(std::uint64_t rights, const fs::path& path) {
    text += fmt::format("{}{}{}", rights, path.native(), '\0');
  }
};

bool has_ids_to_spare() {
  return !identity_map("uid_map", protocol::kLastOwnId).empty() &&
         !identity_map("gid_map", protocol::kFirstOwnId).empty();
}

}  // namespace

std::string landlock_rules(const SandboxPlan& plan, const fs::path& scratch) {
  const std::uint64_t all = rights_of_this_kernel();
  RuleList rules(all);
  std::vector<fs::path> shown = plan.visible;
  shown.insert(shown.end(), kSystemPaths.begin(), kSystemPaths.end());
  shown.insert(shown.end(), kSettingsPaths.begin(), kSettingsPaths.end());
  for (const fs::path& path : shown) {
    std::error_code ignored;
    rules.allow_reading(fs::weakly_canonical(path, ignored), plan.hidden);
  }
  for (const fs::path& path : {plan.program_folder, plan.helper_folder}) rules.allow(path, kRead);
  for (const char* device : kDevices) rules.allow(device, kUseFile);
  rules.allow(scratch, all & ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK));
  return std::move(rules.text);
}

std::uint32_t unprivileged_user() {
  if (!is_real_root()) return 0;
  if (!has_ids_to_spare()) return protocol::kNobody;
  std::random_device random;
  return std::uniform_int_distribution(protocol::kFirstOwnId, protocol::kLastOwnId)(random);
}

void bar_programs_from(const fs::path& folder) {
  acl_t list = acl_get_file(folder.c_str(), ACL_TYPE_ACCESS);
  if (list == nullptr) return;
  // A list that already names somebody has a mask, which its owner may have narrowed on purpose.
  const bool lacks_mask = acl_equiv_mode(list, nullptr) == 0;
  const gid_t group = protocol::group_of(unprivileged_user());
  acl_entry_t entry = nullptr;
  if (acl_create_entry(&list, &entry) == 0 && acl_set_tag_type(entry, ACL_GROUP) == 0 &&
      acl_set_qualifier(entry, &group) == 0 && (!lacks_mask || acl_calc_mask(&list) == 0) &&
      acl_valid(list) == 0) {
    acl_set_file(folder.c_str(), ACL_TYPE_ACCESS, list);
  }
  acl_free(list);
}

}  // namespace gridjudge
