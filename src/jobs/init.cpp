#include "core/files/folder_draft.hpp"
#include "jobs/jobs.hpp"
#include "package/open/library.hpp"

namespace gridjudge::jobs {

std::vector<fs::path> init(const fs::path& folder) {
  const FileTexts files = starter_files();
  const auto existing = [&](const FolderKind::Names& /*ours*/) {
    std::vector<std::string> names;
    for (const auto& file : files) {
      if (fs::exists(fs::symlink_status(folder / file.first))) names.push_back(file.first);
    }
    return names;
  };
  const OverwriteRule::Guard refusal{
      OverwriteRule::When::never,
      "this exists, and `init` replaces nothing; choose another folder"};
  FolderDraft draft(folder,
                    {{refusal, refusal},
                     "this is a file, and a package is a folder",
                     [] { return FolderKind::Names(); },
                     existing},
                    false);
  write_new_files(draft.path(), files);
  draft.commit();
  std::vector<fs::path> paths;
  for (const auto& file : files) paths.push_back(folder / file.first);
  return paths;
}

}  // namespace gridjudge::jobs
