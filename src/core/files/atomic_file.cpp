#include "core/files/atomic_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <utility>

#include "core/files/leftovers.hpp"

namespace gridjudge {

AtomicFile::AtomicFile(const fs::path& path) : target_(path), file_(-1, path) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  if (fs::is_directory(status) || !path.has_filename()) throw_file_error("write", path, EISDIR);
  if (fs::is_other(status)) {
    file_ = File::open(path, O_WRONLY);
    return;
  }
  if (fs::exists(status)) target_ = fs::canonical(path);  // Keeps a symbolic link a link.
  create_folders(target_.parent_path());
  File draft = create_leftover(target_.parent_path(), fs::file_type::regular);
  if (draft.descriptor() < 0) throw_file_error("create", path);
  // A file that its owner has closed to others stays closed.
  if (fs::exists(status)) fchmod(draft.descriptor(), static_cast<mode_t>(status.permissions()));
  draft_ = draft.path();
  file_ = std::move(draft).known_as(path);
}

AtomicFile::~AtomicFile() {
  if (draft_.empty()) return;
  unlink(draft_.c_str());
  forget_leftover(draft_);
}

void AtomicFile::commit() {
  if (draft_.empty()) return;
  file_.sync();
  if (rename(draft_.c_str(), target_.c_str()) != 0) throw_file_error("replace", file_.path());
  forget_leftover(std::exchange(draft_, {}));
}

void write_file_atomically(const fs::path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace gridjudge
