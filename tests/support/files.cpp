#include "support/files.hpp"

#include <fcntl.h>

#include <algorithm>

#include "core/files/file.hpp"

namespace gridjudge::testing {

fs::path source_path(const fs::path& from_project_root) {
  return GRIDJUDGE_SOURCE_DIR / from_project_root;
}

fs::path build_path(const fs::path& from_build_folder) {
  return GRIDJUDGE_BINARY_DIR / from_build_folder;
}

fs::path put(const fs::path& path, std::string_view bytes) {
  create_folders(path.parent_path());
  File::open(path, O_WRONLY | O_CREAT | O_TRUNC).write(bytes);
  return path;
}

std::string contents(const fs::path& path) { return read_file(path, 256 * kMiB); }

std::vector<std::string> files_below(const fs::path& folder) {
  std::vector<std::string> paths;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_directory()) paths.push_back(entry.path().lexically_relative(folder));
  }
  std::ranges::sort(paths);
  return paths;
}

std::string as_utf16(std::string_view text) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : text) bytes += {letter, '\0'};
  return bytes;
}

}  // namespace gridjudge::testing
