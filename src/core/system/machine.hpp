#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace gridjudge {

struct MachineInfo {
  std::string cpu;
  int cores = 0;
  std::uint64_t memory_bytes = 0;
  std::string system;
  std::string simd_target;  ///< The instruction set that the engines run on here.
};

struct BuildInfo {
  std::string version;
  std::string type;
  std::string compiler;
};

MachineInfo this_machine();
BuildInfo this_build();

/// The start of a file under /proc or /sys. It is empty if the file cannot be read.
std::string read_kernel_file(const std::filesystem::path& path);

/// The folders of this process's control group, and of those above it.
std::vector<std::filesystem::path> own_control_groups();
/// The machine's memory in bytes, or the limit of the container if that is less.
std::uint64_t usable_memory();

/// A number that nobody can guess, from the kernel.
std::uint64_t secret_number();

}  // namespace gridjudge
