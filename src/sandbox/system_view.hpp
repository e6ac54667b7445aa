#pragma once

// What both kinds of confinement let a program have of the system.

#include <array>

#include "core/error.hpp"

namespace gridjudge {

// Not all of /usr: containers often keep their own files in /usr/src.
inline constexpr std::array kSystemPaths = {
    "/usr/bin",   "/usr/lib",       "/usr/lib64",     "/usr/libexec",     "/usr/include",
    "/usr/share", "/usr/local/bin", "/usr/local/lib", "/etc/ld.so.cache", "/etc/alternatives",
    "/bin",       "/lib",           "/lib64"};
inline constexpr std::array kDevices = {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"};

/// The text of a uid_map or gid_map, as `map_name` says, that maps each id of our own namespace to
/// itself. Empty if `id` is not among them.
std::string identity_map(const char* map_name, std::uint32_t id);

/// False for the root of a one-user namespace, who is an ordinary user to the kernel.
bool is_real_root();

}  // namespace gridjudge
