#include "sandbox/apparmor.hpp"

#include <fcntl.h>

#include "core/files/atomic_file.hpp"
#include "core/hash.hpp"
#include "core/system/child_process.hpp"

namespace gridjudge {
namespace {

constexpr const char* kProfileFolder = "/etc/apparmor.d";

/// What the kernel started, which for a bundle is its loader.
std::string started_program() { return fs::read_symlink("/proc/self/exe"); }

/// Each copy of gridjudge has a profile of its own.
fs::path profile_file() {
  return fs::path(kProfileFolder) / ("gridjudge-" + to_hex(hash_bytes(started_program())));
}

std::string profile_text() {
  const std::string program = started_program();
  if (program.find_first_of("*?[]{}^\"\\\n") != std::string::npos) {
    throw UsageError("{}: AppArmor would read this path as a pattern; move gridjudge elsewhere",
                     program);
  }
  return fmt::format(
      "# Lets gridjudge make the user namespaces of its sandbox.\n"
      "abi <abi/4.0>,\n\n"
      "profile {} \"{}\" flags=(unconfined) {{\n  userns,\n}}\n",
      profile_file().filename().native(), program);
}

/// Where AppArmor is not running, as while an image is built, the next boot reads the file.
bool tell_kernel(const char* action) {
  if (!fs::exists("/sys/kernel/security/apparmor")) return true;
  const File nothing = File::open("/dev/null", O_RDWR);
  const File errors = File::standard_error();
  return ChildProcess({"apparmor_parser", action, profile_file()}, own_environment(),
                      {&nothing, &errors, &errors}, {}, Terminal::shared)
      .wait();
}

}  // namespace

std::optional<fs::path> add_apparmor_profile() {
  if (!fs::exists(fs::path(kProfileFolder) / "abi/4.0")) return std::nullopt;
  fs::path file = profile_file();
  if (fs::exists(file)) return file;
  write_file_atomically(file, profile_text());
  if (tell_kernel("--replace")) return file;
  fs::remove(file);
  throw MachineError("AppArmor did not take the profile for {}", started_program());
}

void remove_apparmor_profile() {
  if (!fs::exists(profile_file())) return;
  tell_kernel("--remove");  // It fails if the profile is not loaded, which is just as good.
  fs::remove(profile_file());
}

}  // namespace gridjudge
