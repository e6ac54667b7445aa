#include "core/files/folder_draft.hpp"

#include <sys/file.h>

#include <cstdio>

#include "core/files/atomic_file.hpp"
#include "core/files/leftovers.hpp"
#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

fs::path without_final_slash(const fs::path& folder) {
  if (folder.empty()) throw UsageError("the folder's name is empty; give one with --out");
  return folder.has_filename() ? folder : folder.parent_path();
}

/// Other processes wait for the folder until the returned file is closed. Some cluster file systems
/// have no locks at all, and there we go on without one.
File lock_folder(const fs::path& folder) {
  File lock = File::open(folder);
  flock(lock.descriptor(), LOCK_EX);
  return lock;
}

void move_entry(const fs::path& from, const fs::path& to) {
  if (std::rename(from.c_str(), to.c_str()) != 0) throw_file_error("write", to);
}

std::vector<std::string> files_to_replace(const fs::path& folder, const FolderKind& kind,
                                          bool force) {
  FolderKind::Names ours = kind.written_earlier();
  ours.merge(names_listed_in(folder / kUnfinishedMark));
  std::vector<std::string> found = kind.in_the_way(ours);
  for (const std::string& name : found) {
    if (!ours.contains(name)) kind.rule.check(folder / name, false, force);
  }
  if (!found.empty()) kind.rule.check(folder, true, force);
  return found;
}

/// Refuses now what commit() would refuse after all the work. It returns a folder for the draft, on
/// the file system of the result so that the files can be renamed into place.
fs::path checked_place(const fs::path& folder, const FolderKind& kind, bool force) {
  if (!fs::exists(folder)) {
    create_folders(fs::absolute(folder).parent_path());
    return fs::absolute(folder).parent_path();
  }
  if (!fs::is_directory(folder)) throw UsageError("{}: {}", folder.string(), kind.if_a_file);
  // An earlier call that was killed before the folder existed has left its draft beside it.
  remove_abandoned_leftovers(fs::absolute(folder).parent_path());
  const File lock = lock_folder(folder);
  files_to_replace(folder, kind, force);
  return folder;
}

}  // namespace

void OverwriteRule::check(const fs::path& path, bool is_ours, bool force) const {
  const Guard& guard = is_ours ? ours : foreign;
  if (guard.when == When::with_force && force) return;
  throw UsageError("{}: {}", path.string(), guard.refusal);
}

FolderKind::Names names_listed_in(const fs::path& listing) {
  if (!fs::exists(listing)) return {};
  FolderKind::Names names{listing.filename()};
  const std::string text = read_file(listing, 1024 * kMiB);
  for (std::string_view rest = text; !rest.empty();) names.emplace(take_line(rest));
  return names;
}

FolderDraft::FolderDraft(const fs::path& folder, FolderKind kind, bool force)
    : folder_(without_final_slash(folder)),
      kind_(std::move(kind)),
      force_(force),
      scratch_(checked_place(folder_, kind_, force)),
      staging_(scratch_ / ".draft") {
  create_folders(staging_);
}

void FolderDraft::commit() {
  const auto turn = hold_off_interruption();
  // If somebody else makes the folder just now, the rename fails and we go on below.
  if (!fs::exists(folder_) && std::rename(staging_.c_str(), folder_.c_str()) == 0) return;
  const File lock = lock_folder(folder_);
  std::vector<std::string> replaced = files_to_replace(folder_, kind_, force_);

  std::vector<std::string> fresh;
  for (const auto& entry : fs::recursive_directory_iterator(staging_)) {
    if (!entry.is_directory()) fresh.push_back(entry.path().lexically_relative(staging_));
  }
  std::erase(replaced, kUnfinishedMark);
  std::string listing;
  for (const auto* names : {&replaced, &fresh}) {
    for (const std::string& name : *names) listing.append(name) += '\n';
  }
  write_file_atomically(folder_ / kUnfinishedMark, listing);
  for (const std::string& name : replaced) fs::remove(folder_ / name);
  for (const fs::path name : fresh) {
    if (name.has_parent_path()) create_folders(folder_ / name.parent_path());
    move_entry(staging_ / name, folder_ / name);
  }
  fs::remove(folder_ / kUnfinishedMark);
}

}  // namespace gridjudge
