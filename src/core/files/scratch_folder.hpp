#pragma once

#include "core/files/file.hpp"

namespace gridjudge {

/// A new private folder that is removed, with all that it holds, when the object goes. It is
/// locked until then, so a FolderDraft can be aimed at a place inside it, but not at the folder
/// itself.
class ScratchFolder {
 public:
  explicit ScratchFolder(const fs::path& parent = fs::temp_directory_path());
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const fs::path& path() const { return folder_.path(); }
  fs::path operator/(const fs::path& name) const { return path() / name; }

 private:
  File folder_;
};

}  // namespace gridjudge
