#include "core/system/child_process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

std::vector<char*> pointers_to(Words& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

/// Duplicates `files` to descriptors above those that the child will get. Otherwise, giving one
/// file its number could close another that is still to be passed on.
std::vector<File> lift(const std::vector<const File*>& files) {
  std::vector<File> lifted;
  lifted.reserve(files.size());
  for (const File* file : files) {
    const int copy = fcntl(file->descriptor(), F_DUPFD_CLOEXEC, static_cast<int>(files.size()));
    if (copy < 0) throw_file_error("pass on", file->path());
    lifted.emplace_back(copy, file->path());
  }
  return lifted;
}

}  // namespace

ChildProcess::ChildProcess(Words command, Words environment, const std::vector<const File*>& files,
                           const fs::path& folder, Terminal terminal) {
  const std::vector<File> lifted = lift(files);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int number = 0;
  for (const File& file : lifted) {
    posix_spawn_file_actions_adddup2(&actions, file.descriptor(), number++);
  }
  posix_spawn_file_actions_addclosefrom_np(&actions, number);
  if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  constexpr short kApart = POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSID;
  posix_spawnattr_setflags(&attributes, terminal == Terminal::none ? kApart : 0);

  const int error = posix_spawnp(&id_, command[0].c_str(), &actions, &attributes,
                                 pointers_to(command).data(), pointers_to(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw MachineError("cannot start {}: {}", command[0], std::generic_category().message(error));
  }
}

bool ChildProcess::wait() {
  if (id_ == 0) return false;
  int status = -1;
  while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
  }
  id_ = 0;
  return status == 0;
}

File memory_file(const char* name, std::string_view bytes) {
  File file(memfd_create(name, MFD_CLOEXEC | MFD_ALLOW_SEALING), name);
  if (file.descriptor() < 0) throw_file_error("create", name);
  file.write_at(0, bytes);
  return file;
}

File sealed_memory_file(const char* name, std::string_view bytes) {
  File file = memory_file(name, bytes);
  if (fcntl(file.descriptor(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK) != 0) {
    throw_file_error("seal", name);
  }
  return file;
}

std::vector<fs::path> find_on_path(const std::string& name) {
  std::vector<fs::path> found;
  const auto consider = [&](const fs::path& path) {
    std::error_code ignored;
    if (fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0) {
      found.push_back(fs::absolute(path));
    }
  };
  if (name.find('/') != std::string::npos) {
    consider(name);
    return found;
  }
  const char* variable = std::getenv("PATH");
  for (const std::string& folder :
       parted_by(variable != nullptr ? variable : "/usr/bin:/bin", ':')) {
    // Relative entries are skipped, because one could lead to a program that a student handed in.
    if (folder.starts_with('/')) consider(fs::path(folder) / name);
  }
  return found;
}

std::string shell_words(const Words& words) {
  std::string line;
  for (const std::string& word : words) {
    line += (line.empty() ? "'" : " '") + with_each_replaced(word, "'", R"('\'')") + '\'';
  }
  return line;
}

Words own_environment() {
  Words environment;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    environment.emplace_back(*variable);
  }
  return environment;
}

std::string output_of(const Words& command) {
  const File nothing = File::open("/dev/null", O_RDWR);
  const File output = memory_file("output");
  const File errors = File::standard_error();
  ChildProcess(command, own_environment(), {&nothing, &output, &errors}, {}, Terminal::shared)
      .wait();
  return read_start(output, output.size());
}

}  // namespace gridjudge
