#include "judge/build/toolchain.hpp"

#include <glob.h>

#include <algorithm>
#include <cstdlib>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "sandbox/sandbox.hpp"

namespace gridjudge {
namespace {

constexpr const char* kEnv = "/usr/bin/env";

void add_matches(const std::string& pattern, std::vector<fs::path>& paths) {
  glob_t found{};
  glob(pattern.c_str(), 0, nullptr, &found);
  paths.insert(paths.end(), found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
}

/// Follows links to the folder where the tool really lives, but no further: clang++ is a link to
/// clang beside it, and acts on the name that it is called by.
fs::path follow_to_home(fs::path tool) {
  const fs::path home = fs::canonical(tool).parent_path();
  while (fs::canonical(tool.parent_path()) != home) {
    tool = tool.parent_path() / fs::read_symlink(tool);
  }
  return home / tool.filename();
}

/// The shims of pyenv and its kin need the user's environment and folder, so they run unconfined.
/// The supervisor still ends all that they start, even if we are killed.
ProgramRun ask_shim(const fs::path& shim, Words locate, double seconds) {
  locate[0] = shim;
  locate.insert(locate.begin(), {kEnv, "-C", fs::current_path()});
  return Sandbox({.confinement = Confinement::none, .environment = own_environment()})
      .run(locate, "",
           {.cpu_seconds = seconds,
            .wall_seconds = seconds,
            .memory_bytes = 1024 * kMiB,
            .tasks = 256});
}

bool others_can_reach(const fs::path& path) {
  return path == path.root_path() ||
         ((fs::status(path).permissions() & fs::perms::others_exec) != fs::perms::none &&
          others_can_reach(path.parent_path()));
}

fs::path find_tool(const std::string& name, const Language& language, const ToolSearch& search) {
  std::string trouble = "is not on the PATH";
  std::string said;
  for (const fs::path& candidate : find_on_path(name)) {
    if (fs::canonical(candidate).filename() == "ccache") continue;
    if (search.for_other_user && !others_can_reach(fs::canonical(candidate))) {
      trouble = fmt::format("other users cannot reach as {}", candidate.string());
      continue;
    }
    if (language.locate.empty() || language.locate[0] != name) return follow_to_home(candidate);
    const ProgramRun answer = ask_shim(candidate, language.locate, search.patience_seconds);
    if (answer.stopped_by == Limit::cpu || answer.stopped_by == Limit::wall) {
      throw MachineError(
          "{} needs {}, which gave no answer in {:.3g} s; check ulimit -u and -v, {}, or on a slow "
          "machine raise --build-time-limit",
          language.name, candidate.string(), search.patience_seconds, language.install_advice());
    }
    std::error_code ignored;
    fs::path tool = trim(answer.output);
    if (fs::is_directory(tool, ignored)) tool /= "bin" / candidate.filename();
    if (answer.succeeded() && fs::is_regular_file(tool, ignored)) {
      return follow_to_home(fs::absolute(tool));
    }
    constexpr std::size_t kLongestMessage = 500;
    trouble = fmt::format("does not work as {}", candidate.string());
    said = excerpt(trim(answer.errors), kLongestMessage);
  }
  throw MachineError("{} needs {}, which {}; {}{}", language.name, name, trouble,
                     language.install_advice(), said.empty() ? "" : ". It said:\n" + said);
}

fs::path installation_of(const fs::path& tool) { return tool.parent_path().parent_path(); }

/// True for folders such as ~ and ~/.local, whose bin and lib serve more than one toolchain.
bool is_personal(const fs::path& prefix) {
  const char* variable = std::getenv("HOME");
  std::error_code ignored;
  return variable != nullptr && (fs::equivalent(prefix, variable, ignored) ||
                                 fs::equivalent(prefix, fs::path(variable) / ".local", ignored));
}

/// The parts of its installation that a tool may need; never the whole of it, which for conda
/// also holds the user's environments and credentials.
std::vector<fs::path> parts_of_installation(const fs::path& tool, const Words& mounts) {
  const fs::path prefix = installation_of(tool);
  if (tool.parent_path().filename() != "bin" || is_personal(prefix)) return {tool};
  std::vector<fs::path> parts;
  if (prefix == "/usr" || prefix == "/") return parts;
  for (const fs::directory_entry& entry : fs::directory_iterator(prefix)) {
    const std::string name = entry.path().filename();
    const Words needed = {"bin", "lib", "lib64", "libexec", "include", "conf", "jre"};
    if (std::ranges::count(needed, name) > 0 || name.ends_with("-linux-gnu")) {
      if (entry.exists()) parts.push_back(entry);
    }
  }
  for (const std::string& pattern : mounts) {
    if (!pattern.starts_with(kInstallation)) continue;
    add_matches(prefix.string() + pattern.substr(kInstallation.size()), parts);
  }
  return parts;
}

/// As in a shell, a command may start with words such as NAME=value.
bool sets_variable(const std::string& word) { return word.find('=') < word.find('/'); }

void add_tool(const fs::path& tool, const Language& language, Toolchain& toolchain) {
  std::ranges::copy(parts_of_installation(tool, language.mounts),
                    std::back_inserter(toolchain.visible));
  toolchain.search_path.push_back(tool.parent_path());
  toolchain.identity += fmt::format("{} {} {}\n", tool.string(), fs::file_size(tool),
                                    fs::last_write_time(tool).time_since_epoch().count());
}

}  // namespace

Toolchain find_toolchain(const Language& language, const ToolSearch& search) {
  Toolchain toolchain{.build = language.build, .run = language.run};
  for (const std::string& pattern : language.mounts) {
    if (pattern.starts_with('/')) add_matches(pattern, toolchain.visible);
  }
  for (Words* command : {&toolchain.build, &toolchain.run}) {
    const auto tool = std::ranges::find_if_not(*command, sets_variable);
    if (tool != command->end() && !tool->starts_with('{')) {
      *tool = find_tool(*tool, language, search);
      add_tool(*tool, language, toolchain);
      for (std::string& word : *command) {
        word = with_each_replaced(word, kInstallation, installation_of(*tool).native());
      }
    }
    if (tool != command->begin()) command->insert(command->begin(), kEnv);
  }
  return toolchain;
}

Words with_options(Words command, const Words& options) {
  const auto tool = std::find_if_not(command.begin() + (command[0] == kEnv ? 1 : 0), command.end(),
                                     sets_variable);
  if (tool != command.end()) command.insert(tool + 1, options.begin(), options.end());
  return command;
}

Words among_copies_of(const fs::path& folder, const Words& command) {
  constexpr const char* kCopyAndRun =
      R"(for path in "$0"/*; do [ -e "${path##*/}" ] || cp -R "$path" . || exit; done; exec "$@")";
  return joined({"/bin/sh", "-c", kCopyAndRun, folder}, command);
}

}  // namespace gridjudge
