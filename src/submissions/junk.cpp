#include "submissions/junk.hpp"

#include "core/text/characters.hpp"

namespace gridjudge {

bool is_junk(std::string_view name) {
  // Moodle starts a name with a dot for a student who has no first name.
  if (name.starts_with('.'))
    return name.starts_with("._") || name.find("_assignsubmission_") == name.npos;
  return name.starts_with("~$") || name.ends_with('~') || name.starts_with("cmake-build-") ||
         is_among(name, {"__MACOSX", "Thumbs.db", "desktop.ini", "__pycache__", "CMakeFiles",
                         "node_modules", "site-packages", "venv"});
}

void ToolFolders::note(std::string_view path) {
  const std::string_view file = file_part(path);
  const std::string_view folder = folder_part(path);
  if (file == "pyvenv.cfg") virtual_environments_.emplace(folder);
  if (file == "CACHEDIR.TAG" || file == "project.assets.json") caches_.emplace(folder);
  if (file == "CMakeCache.txt") cmake_builds_.emplace(folder);
  if (file == "CMakeLists.txt") cmake_projects_.emplace(folder);
  if (folder_name(folder) == "conda-meta") {
    caches_.emplace(folder_part(folder.substr(0, folder.size() - 1)));
  }
}

bool ToolFolders::is_made_by_a_tool(std::string_view folder) const {
  return virtual_environments_.contains(folder) || caches_.contains(folder) ||
         (cmake_builds_.contains(folder) && !cmake_projects_.contains(folder));
}

std::string_view ToolFolders::skipped_part(std::string_view path) const {
  std::string_view parent;
  for (const std::string_view folder : folders_above(path)) {
    const std::string_view name = folder_name(folder);
    // `python -m venv .` puts an environment's folders beside the student's own.
    const bool is_generated =
        virtual_environments_.contains(parent)
            ? is_among(in_lower_case(name), {"bin", "scripts", "lib", "lib64", "include", "share"})
            : is_made_by_a_tool(parent) && name != "src";
    if (is_generated || is_junk(name)) return folder;
    parent = folder;
  }
  return is_junk(file_part(path)) ? path : std::string_view();
}

}  // namespace gridjudge
