#pragma once

// What no student wrote. It is never read, so it counts against no limit.

#include "core/files/path_parts.hpp"

namespace gridjudge {

/// True for the name of a file or folder that a system, an editor or a build left behind.
bool is_junk(std::string_view name);

/// Knows environments and build folders, whatever they are called, by the marks of their tools.
class ToolFolders {
 public:
  /// Takes in a path. A folder's own entries must be noted before any of them is asked about.
  void note(std::string_view path);

  bool is_made_by_a_tool(std::string_view folder) const;

  /// The start of `path` that is to be skipped, if any. The files that lie directly in a tool's
  /// folder stay, since some students work there.
  std::string_view skipped_part(std::string_view path) const;

 private:
  NameSet virtual_environments_;
  NameSet caches_;
  NameSet cmake_builds_;
  NameSet cmake_projects_;
};

}  // namespace gridjudge
