#pragma once

#include "toolchain/language.hpp"

namespace gridjudge {

/// A language's tools as this machine has them.
struct Toolchain {
  Words build;  ///< The language's commands, each tool by its full path.
  Words run;
  Words warm_run;                 ///< The same, with the options for a host.
  std::vector<fs::path> visible;  ///< What a sandbox must show for them to work.
  std::vector<fs::path> search_path;
  std::string identity;  ///< Changes when a tool is replaced.
};

/// A tool that is missing is a MachineError that names the package to install. So is one whose
/// `locate` command takes more than `patience_seconds`.
Toolchain find_toolchain(const Language& language, double patience_seconds);

/// A command that copies the files of `folder` to its working folder, and then becomes `command`.
/// A file that the run was given is not replaced by one of the same name.
Words among_copies_of(const fs::path& folder, const Words& command);

}  // namespace gridjudge
