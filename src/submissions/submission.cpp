#include "submissions/submission.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "core/files/path_parts.hpp"
#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "submissions/archives/archive.hpp"
#include "submissions/junk.hpp"

namespace gridjudge {
namespace {

constexpr std::size_t kMostFilesInASubmission = 1'000'000;
constexpr int kMostNestedArchives = 4;

void collect_files(const SubmittedFile& folder, ToolFolders& leftovers,
                   std::vector<SubmittedFile>& files) {
  std::vector<SubmittedFile> entries = entries_on_disk(folder);
  for (const SubmittedFile& entry : entries) leftovers.note(entry.name);
  for (SubmittedFile& entry : entries) {
    entry.is_skipped = !leftovers.skipped_part(entry.name).empty();
    if (entry.is_folder() && !entry.is_skipped) {
      collect_files(entry, leftovers, files);
    } else if (files.size() < kMostFilesInASubmission) {
      files.push_back(std::move(entry));
    } else {
      throw SubmissionError("the folder holds more than {}", counted(files.size(), "file"));
    }
  }
}

bool is_packed(const SubmittedFile& file) { return !file.is_skipped && is_archive(file.name); }

/// Unpacks each archive beside itself, as its author's other files expect. Where a name is taken,
/// the archive becomes a folder instead.
std::vector<SubmittedFile> unpack_one_level(std::vector<SubmittedFile> listed,
                                            const WantedFiles& wanted, ArchiveLimits& room) {
  std::set<std::string, std::less<>> taken;
  for (const SubmittedFile& file : listed) taken.insert(file.name);
  std::vector<SubmittedFile> files;
  for (SubmittedFile& file : listed) {
    if (!is_packed(file) || !file.defect.empty()) {
      files.push_back(std::move(file));
      continue;
    }
    Unpacked unpacked = unpack_archive(file, wanted, room);
    std::string prefix(folder_part(file.name));
    const auto is_taken = [&](const SubmittedFile& inner) {
      return !inner.is_skipped && !inner.is_folder() && taken.contains(prefix + inner.name);
    };
    if (std::ranges::any_of(unpacked.files, is_taken)) prefix = file.name + "/";
    for (SubmittedFile& inner : unpacked.files) {
      taken.insert(inner.name.insert(0, prefix));
      files.push_back(std::move(inner));
    }
    file.defect = std::move(unpacked.defect);
    if (!file.defect.empty()) files.push_back(std::move(file));
  }
  return files;
}

/// The lower, the more likely a file is to hold answers.
int rank_as_answers(const SubmittedFile& file) {
  const std::string extension = extension_of(file.name);
  if (is_document(file.name)) return 3;
  if (is_among(extension, {".txt", ".out", ".ans", ".csv", ".dat"})) return 0;
  return extension.empty() ? 1 : 2;
}

}  // namespace

void SubmittedFile::require_usable() const {
  if (!defect.empty()) throw SubmissionError("{} {}", name, defect);
}

std::string SubmittedFile::read(std::size_t limit) const {
  require_usable();
  std::error_code error;
  const std::uintmax_t size = bytes ? bytes->size() : fs::file_size(path, error);
  if (!error && size > limit) {
    throw SubmissionError("{} is larger than the limit of {} MiB", name, limit / kMiB);
  }
  return bytes ? *bytes : read_file(path, limit);
}

std::vector<SubmittedFile> entries_on_disk(const SubmittedFile& folder) {
  std::error_code error;
  std::vector<SubmittedFile> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder.path, error)) {
    const std::string stored = entry.path().filename();
    const std::string name = folder.encoding.to_utf8(stored);
    SubmittedFile file{.name = folder.name + name,
                       .path = entry,
                       .encoding = folder.encoding,
                       .has_legacy_name = name != stored};
    if (entry.is_symlink() || (!entry.is_directory() && !entry.is_regular_file())) {
      file.defect = kNotARegularFile;
    } else if (entry.is_directory()) {
      file.name += '/';
    }
    entries.push_back(std::move(file));
  }
  if (error) throw_file_error("list", folder.path, error.value());
  return entries;
}

bool Submission::is_one_file() const { return !is_folder && !is_archive(entries.at(0).name); }

std::string_view Submission::advice_if_a_class() const {
  if (!is_whole_download || !student.empty()) return "";
  return ". If they are different students', give the folder or archive that directly holds them, "
         "with one entry for each student";
}

std::vector<SubmittedFile> Submission::contents(const WantedFiles& wanted) const {
  std::vector<SubmittedFile> files;
  ToolFolders leftovers;
  for (const SubmittedFile& entry : entries) {
    if (entry.is_folder() && !entry.path.empty()) {
      collect_files(entry, leftovers, files);
    } else {
      files.push_back(entry);
    }
  }
  // The order decides which archive keeps its names, so it must not be the disk's.
  std::ranges::stable_sort(files, natural_less, &SubmittedFile::name);
  ArchiveLimits room = kSubmissionArchiveLimits;
  for (int depth = 0; depth < kMostNestedArchives && std::ranges::any_of(files, is_packed);
       ++depth) {
    files = unpack_one_level(std::move(files), wanted, room);
  }
  for (SubmittedFile& file : files) {
    if (!is_packed(file) || !file.defect.empty()) continue;
    file.defect = fmt::format("is packed in {} other archives; pack it once", kMostNestedArchives);
  }
  std::erase_if(files, [](const auto& file) { return file.is_folder() && !file.is_skipped; });
  std::ranges::stable_sort(files, natural_less, &SubmittedFile::name);
  return files;
}

std::vector<SubmittedFile> Submission::files() const {
  std::vector<SubmittedFile> files = contents([](std::string_view) { return true; });
  std::erase_if(files, [](const SubmittedFile& file) { return file.is_skipped; });
  int best = std::numeric_limits<int>::max();
  for (const SubmittedFile& file : files) {
    if (is_packed(file)) file.require_usable();
    best = std::min(best, rank_as_answers(file));
  }
  std::erase_if(files, [&](const SubmittedFile& file) { return rank_as_answers(file) > best; });
  return files;
}

}  // namespace gridjudge
