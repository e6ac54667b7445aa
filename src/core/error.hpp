#pragma once

// This module holds what every other one needs and what knows nothing of a problem: files, text,
// JSON, processes and threads. Start with the three kinds of error below, which decide the exit
// code, and then read files/file.hpp and system/pipeline.hpp.

#include <cerrno>
#include <filesystem>
#include <stdexcept>
#include <string_view>

#include <fmt/format.h>

namespace gridjudge {

namespace fs = std::filesystem;

enum class Blame { call, machine, submission };

template <Blame>
class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// The call cannot be carried out as asked (exit code 2). The message says what to change.
using UsageError = Error<Blame::call>;
/// A failure of ours or of the machine (exit code 3).
using MachineError = Error<Blame::machine>;
/// One submission cannot be judged, for example because its build failed. The message is written
/// for the submission's author.
using SubmissionError = Error<Blame::submission>;

/// True where an errno value blames the path that the user gave rather than the machine.
bool blames_path(int error);

/// Throws "PATH: cannot ACTION: REASON", as whichever error fits the cause.
[[noreturn]] void throw_file_error(std::string_view action, const fs::path& path,
                                   int error = errno);

}  // namespace gridjudge
