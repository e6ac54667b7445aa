#include "core/files/scratch_folder.hpp"

#include "core/files/leftovers.hpp"

namespace gridjudge {

ScratchFolder::ScratchFolder(const fs::path& parent)
    : folder_(create_leftover(parent, fs::file_type::directory)) {
  if (folder_.descriptor() < 0) throw_file_error("create a folder here", parent);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path(), ignored);
  forget_leftover(path());
}

}  // namespace gridjudge
