#include "core/system/machine.hpp"

#include <fcntl.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <fmt/format.h>
#include <hwy/targets.h>

#include "core/files/file.hpp"
#include "core/system/threads.hpp"
#include "core/text/characters.hpp"
#include "core/text/numbers.hpp"

namespace gridjudge {
namespace {

std::uint64_t installed_memory() { return sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE); }

}  // namespace

std::string read_kernel_file(const fs::path& path) {
  const File file(open(path.c_str(), O_RDONLY | O_CLOEXEC), path);
  std::string text(16 * kKiB, '\0');
  std::size_t size = 0;
  for (ssize_t count = 0; (count = read(file.descriptor(), &text[size], text.size() - size)) > 0;)
    size += count;
  return text.substr(0, size);
}

std::vector<fs::path> own_control_groups() {
  std::vector<fs::path> folders;
  for (const std::string& line : parted_by(read_kernel_file("/proc/self/cgroup"), '\n')) {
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
    const auto limit = parse_number<std::uint64_t>(trim(read_kernel_file(file)));
    usable = std::min(usable, limit.value_or(usable));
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
  for (const std::string& line : parted_by(read_kernel_file("/proc/cpuinfo"), '\n')) {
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
