#pragma once

#include "source/language.hpp"

namespace gridjudge {

/// A language's tools as this machine has them.
struct Toolchain {
  Words build;  ///< The language's commands, each tool by its full path.
  Words run;
  std::vector<fs::path> visible;  ///< What a sandbox must show for them to work.
  std::vector<fs::path> search_path;
  std::string identity;  ///< Changes when a tool is replaced.
};

struct ToolSearch {
  double patience_seconds;  ///< For a language's `locate` command.
  /// Programs run as another user, who must be able to enter every folder on the way to a tool.
  bool for_other_user;
};

/// A tool that is missing is a MachineError that names the package to install. So is one whose
/// `locate` command gives no answer in time.
Toolchain find_toolchain(const Language& language, const ToolSearch& search);

/// A toolchain's command with `options` right after its tool.
Words with_options(Words command, const Words& options);

/// A command that copies the files of `folder` to its working folder, and then becomes `command`.
/// A file that the run was given is not replaced by one of the same name.
Words among_copies_of(const fs::path& folder, const Words& command);

}  // namespace gridjudge
