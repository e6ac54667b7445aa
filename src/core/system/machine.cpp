#include "core/system/machine.hpp"

#include <sys/utsname.h>
#include <unistd.h>

#include <fstream>

#include <fmt/format.h>
#include <hwy/targets.h>

#include "core/error.hpp"
#include "core/system/threads.hpp"

namespace gridjudge {
namespace {

std::uint64_t installed_memory() { return sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE); }

}  // namespace

std::vector<fs::path> own_control_groups() {
  std::vector<fs::path> folders;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    if (!line.starts_with("0::/")) continue;
    for (fs::path group = line.substr(4);; group = group.parent_path()) {
      folders.push_back("/sys/fs/cgroup" / group);
      if (!group.has_relative_path()) break;
    }
  }
  return folders;
}

std::uint64_t usable_memory() {
  // Where the host still has the first version of control groups, a container finds its limit here.
  std::vector<fs::path> files{"/sys/fs/cgroup/memory/memory.limit_in_bytes"};
  for (const fs::path& group : own_control_groups()) files.push_back(group / "memory.max");
  std::uint64_t usable = installed_memory();
  for (const fs::path& file : files) {
    if (std::uint64_t limit = 0; std::ifstream(file) >> limit) usable = std::min(usable, limit);
  }
  return usable;
}

MachineInfo this_machine() {
  utsname names{};
  uname(&names);
  MachineInfo machine{
      .cpu = names.machine,
      .cores = usable_cores(),
      .memory_bytes = installed_memory(),
      .system = fmt::format("{} {} {}", names.sysname, names.release, names.machine),
      .simd_target = hwy::TargetName(hwy::SupportedAndGeneratedTargets().front())};
  std::ifstream details("/proc/cpuinfo");
  for (std::string line; std::getline(details, line);) {
    if (line.starts_with("model name")) {
      machine.cpu = line.substr(line.find(": ") + 2);
      break;
    }
  }
  return machine;
}

std::uint64_t secret_number() {
  std::uint64_t number = 0;
  if (getentropy(&number, sizeof number) != 0) throw_file_error("read", "the kernel's randomness");
  return number;
}

BuildInfo this_build() { return {GRIDJUDGE_VERSION, GRIDJUDGE_BUILD_TYPE, GRIDJUDGE_COMPILER}; }

}  // namespace gridjudge
