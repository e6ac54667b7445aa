#include "sandbox/working_folder.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <utility>

namespace gridjudge {
namespace {

constexpr const char* kFeedbackFolder = "feedback";

/// Whatever our umask, and whatever the run did, both users must be able to use the files.
void open_to_all(const fs::path& path) {
  std::error_code ignored;
  fs::permissions(path, fs::perms::all, ignored);
}

/// Reads the feedback files, up to `room` bytes in all. Links are skipped: we are outside the
/// sandbox, so a run could point one at any of the user's files.
void collect_feedback(const fs::path& folder, ProgramRun& run, std::uint64_t room) {
  std::error_code ignored;
  if (!fs::is_directory(fs::symlink_status(folder, ignored))) return;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.is_symlink() || !entry.is_regular_file()) continue;
    const File file = File::open(entry);
    if (file.size() > room && run.stopped_by == Limit::none) run.stopped_by = Limit::output;
    std::string& bytes = run.feedback[entry.path().filename()];
    bytes = read_start(file, std::min(file.size(), room));
    room -= bytes.size();
  }
}

}  // namespace

WorkingFolder::WorkingFolder(int descriptor)
    : folder_(descriptor, fmt::format("/proc/self/fd/{}/", descriptor)),
      permissions_(fs::status(path()).permissions()) {
  mark_untouched();
}

/// All that a run can change about a folder. Adding or removing an entry changes it too.
WorkingFolder::Fingerprint WorkingFolder::fingerprint() const {
  struct stat status {};
  if (fstat(folder_.descriptor(), &status) != 0) throw_file_error("examine", path());
  return {status.st_size,         static_cast<std::int64_t>(status.st_nlink),
          status.st_mode,         status.st_mtim.tv_sec,
          status.st_mtim.tv_nsec, status.st_ctim.tv_sec,
          status.st_ctim.tv_nsec};
}

void WorkingFolder::mark_untouched() {
  // With an old date, any write shows at once, however coarse the file system's clock is.
  const std::array<timespec, 2> epoch{};
  utimensat(AT_FDCWD, path().c_str(), epoch.data(), 0);
  untouched_ = fingerprint();
}

bool WorkingFolder::is_full() const {
  struct statvfs space {};
  return fstatvfs(folder_.descriptor(), &space) == 0 && space.f_bavail == 0;
}

void WorkingFolder::give(const GivenFiles& files) {
  if (files.empty()) return;
  create_folders(path() / kFeedbackFolder);
  open_to_all(path() / kFeedbackFolder);
  for (const auto& [name, bytes] : files) {
    const fs::path parent = fs::path(name).parent_path();
    if (!parent.empty() && parent != kFeedbackFolder) {
      throw MachineError("cannot give a run the file {}, which is in another folder", name);
    }
    write_new_file(path() / name, bytes);
    open_to_all(path() / name);
  }
  holds_given_files_ = true;
}

void WorkingFolder::take_back(ProgramRun& run, std::uint64_t most_bytes) {
  if (!std::exchange(holds_given_files_, false)) return;
  collect_feedback(path() / kFeedbackFolder, run, most_bytes);
  empty_out();
}

bool WorkingFolder::empty_out() {
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(path(), error)) {
    if (!error) fs::remove_all(entry, error);
  }
  if (!error && fs::status(path()).permissions() == permissions_) mark_untouched();
  return is_untouched();
}

}  // namespace gridjudge
