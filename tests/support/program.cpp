#include "support/program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <ostream>
#include <utility>

#include <boost/json/parse.hpp>

namespace gridjudge::testing {

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
  return stream << "exit " << outcome.exit_code << "\n" << outcome.out << outcome.err;
}

Process::Process(std::vector<std::string> command, const fs::path& folder, std::string_view input) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, put(streams_ / "in", input).c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 1, put(streams_ / "out", "").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 2, put(streams_ / "err", "").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  const int error = posix_spawnp(&id_, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw_file_error("start", command[0], error);
}

Process::~Process() {
  if (id_ == 0) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

Outcome Process::wait() {
  int status = 0;
  rusage usage{};
  wait4(std::exchange(id_, 0), &status, 0, &usage);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          contents(streams_ / "out"), contents(streams_ / "err"), usage.ru_maxrss};
}

Outcome Workspace::gridjudge(std::vector<std::string> arguments, std::string_view input) const {
  arguments.insert(arguments.begin(), build_path("gridjudge"));
  return Process(std::move(arguments), path(), input).wait();
}

Outcome Workspace::shell(const std::string& script) const {
  return Process({"sh", "-c", script, build_path("gridjudge")}, path()).wait();
}

void Workspace::share_cache() const {
  fs::create_directories(build_path("test-cache"));
  fs::create_directory_symlink(build_path("test-cache"), path() / "cache");
}

json::value Workspace::read_json(const fs::path& name) const {
  return json::parse(contents(path() / name));  // Strict, unlike the product's reader.
}

}  // namespace gridjudge::testing
