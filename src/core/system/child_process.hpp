#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "core/files/file.hpp"

namespace gridjudge {

using Words = std::vector<std::string>;

inline Words joined(Words first, const Words& more) {
  first.insert(first.end(), more.begin(), more.end());
  return first;
}

/// One line for a shell, with each word quoted.
std::string shell_words(const Words& words);

enum class Terminal {
  none,    ///< The process has a session of its own, and every signal at its default.
  shared,  ///< Its errors reach the user, and Ctrl-C reaches it.
};

/// Destroying the object waits for the process.
class ChildProcess {
 public:
  /// The child gets `files` as its descriptors 0, 1, 2 and so on, and no others.
  ChildProcess(Words command, Words environment, const std::vector<const File*>& files,
               const fs::path& folder, Terminal terminal = Terminal::none);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess() { wait(); }

  /// True if the process exited with 0.
  bool wait();

 private:
  pid_t id_ = 0;
};

/// A file that lives in memory and holds `bytes`, positioned at its start.
File memory_file(const char* name, std::string_view bytes = {});
/// The same, but nobody can change it.
File sealed_memory_file(const char* name, std::string_view bytes);

/// The executables called `name` on the PATH, in its order. A name with a slash stands for itself.
std::vector<fs::path> find_on_path(const std::string& name);

Words own_environment();

/// The standard output of a trusted command, which shares our environment and our terminal.
std::string output_of(const Words& command);

}  // namespace gridjudge
