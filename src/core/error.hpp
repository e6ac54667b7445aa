#pragma once

#include <cerrno>
#include <filesystem>
#include <stdexcept>
#include <string_view>

#include <fmt/core.h>

namespace gridjudge {

namespace fs = std::filesystem;

/// The call cannot be carried out as asked (exit code 2). The message says what to change.
class UsageError : public std::runtime_error {
 public:
  template <class... Args>
  explicit UsageError(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// A failure of ours or of the machine (exit code 3).
class MachineError : public std::runtime_error {
 public:
  template <class... Args>
  explicit MachineError(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// True where an errno value blames the path that the user gave rather than the machine.
bool blames_path(int error);

/// Throws "PATH: cannot ACTION: REASON", as whichever error fits the cause.
[[noreturn]] void throw_file_error(std::string_view action, const fs::path& path,
                                   int error = errno);

}  // namespace gridjudge
