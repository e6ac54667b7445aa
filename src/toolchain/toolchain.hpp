#pragma once

#include "toolchain/language.hpp"

namespace gridjudge {

/// A language's tools as this machine has them.
struct Toolchain {
  Words build;  ///< The language's commands, each tool by its full path.
  Words run;
  std::vector<fs::path> visible;  ///< What a sandbox must show for them to work.
  std::vector<fs::path> search_path;
  std::string identity;  ///< Changes when a tool is replaced.
};

/// A tool that is missing is a MachineError that names the package to install. So is one whose
/// `locate` command takes more than `patience_seconds`.
Toolchain find_toolchain(const Language& language, double patience_seconds);

/// A toolchain's command with `options` right after its tool.
Words with_options(Words command, const Words& options);

}  // namespace gridjudge
