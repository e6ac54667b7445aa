#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/files/scratch_folder.hpp"

namespace gridjudge::testing {

fs::path source_path(const fs::path& from_project_root);
fs::path build_path(const fs::path& from_build_folder);

/// Writes a file, with its folders, and returns its path.
fs::path put(const fs::path& path, std::string_view bytes);
std::string contents(const fs::path& path);
/// The relative paths of all the files below `folder`, sorted.
std::vector<std::string> files_below(const fs::path& folder);

/// ASCII `text` as PowerShell's `>` stores it: UTF-16 with a byte order mark.
std::string as_utf16(std::string_view text);

}  // namespace gridjudge::testing
