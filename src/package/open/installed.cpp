#include "package/open/installed.hpp"

#include <set>

#include "embedded/installed_packages.hpp"

namespace gridjudge {
namespace {

constexpr std::string_view kLibraryFolder = "datasets/library/";

FileTexts installed_below(std::string_view folder) {
  FileTexts files;
  for (const auto& [path, bytes] : embedded::installed_packages()) {
    if (path.starts_with(folder)) files.emplace(path.substr(folder.size()), bytes);
  }
  return files;
}

}  // namespace

std::vector<std::string> library_ids() {
  std::set<std::string> ids;
  for (const EmbeddedFile& file : embedded::installed_packages()) {
    if (file.path.starts_with(kLibraryFolder) && file.path.ends_with("/problem.yaml"))
      ids.insert(fs::path(file.path).parent_path().filename());
  }
  return {ids.begin(), ids.end()};
}

FileTexts library_files(std::string_view id) {
  return installed_below(fmt::format("{}{}/", kLibraryFolder, id));
}

FileTexts starter_files() { return installed_below("datasets/starter/"); }

}  // namespace gridjudge
