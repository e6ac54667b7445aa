// From the PATHs of a call to its submissions.

#include <unistd.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/files/path_parts.hpp"
#include "core/text/display.hpp"
#include "submissions/archives/archive.hpp"
#include "submissions/downloads/students.hpp"
#include "submissions/find_program.hpp"
#include "submissions/junk.hpp"
#include "submissions/submission.hpp"

namespace gridjudge {
namespace {

/// The file or folder at `path` as a submission, without looking for a student in its name.
Submission entry_at(const fs::path& path, const LegacyEncoding& encoding) {
  if (access(path.c_str(), R_OK) != 0) throw_file_error("open", path);
  const fs::path normal = fs::absolute(path).lexically_normal();
  const std::string stored = (normal.has_filename() ? normal : normal.parent_path()).filename();
  const std::string name = encoding.to_utf8(stored);
  const bool is_folder = fs::is_directory(path);
  return {.name = name,
          .entries = {{.name = is_folder ? "" : name,
                       .path = path,
                       .encoding = encoding,
                       .has_legacy_name = name != stored}},
          .is_folder = is_folder};
}

/// One submission for each entry of a folder that is not junk.
std::vector<Submission> entries_in(std::vector<SubmittedFile> files) {
  if (files.size() == 1 && files[0].name.empty() && !files[0].path.empty()) {
    files = entries_on_disk(files[0]);
  }
  std::vector<Submission> found;
  std::map<std::string, std::size_t> folders;
  for (SubmittedFile& file : files) {
    const std::size_t slash = file.name.find('/');
    const std::string first = file.name.substr(0, slash);
    if (first.empty() || is_junk(first)) continue;
    const bool is_folder = slash != std::string::npos;
    std::size_t place = found.size();
    if (is_folder) {
      place = folders.try_emplace(first, place).first->second;
      file.name.erase(0, slash + 1);
    }
    if (place == found.size()) found.push_back({.name = first, .is_folder = is_folder});
    found[place].entries.push_back(std::move(file));
  }
  return found;
}

bool is_a_wrapper(const std::vector<Submission>& entries) {
  return entries.size() == 1 && entries[0].is_folder && !names_a_student(entries);
}

/// True if several of the entries hold a whole program, or if there is none but several plain text
/// files that could each be a student's answers.
bool are_several_hand_ins(const std::vector<Submission>& entries) {
  const Languages languages;
  int programs = 0;
  int answers = 0;
  for (const Submission& entry : entries) {
    if (holds_a_start(entry, languages) && ++programs > 1) return true;
    if (extension_of(entry.name) == ".txt" && !is_document(entry.name)) ++answers;
  }
  return programs == 0 && answers > 1;
}

/// A download with just one folder may be one student's work or a whole class, so we descend into
/// it only if its entries look like several students'. In an archive, several programs are enough
/// proof, as people often zip the folders above a class. On a disk they can name the right folder.
std::vector<Submission> below_wrappers(std::vector<Submission> entries, bool is_in_archive) {
  constexpr int kMostWrappers = 8;
  if (!is_a_wrapper(entries)) return entries;
  std::vector<Submission> inner = entries_in(entries[0].entries);
  for (int depth = 1; depth < kMostWrappers && is_a_wrapper(inner); ++depth) {
    inner = entries_in(std::move(inner[0].entries));
  }
  // A student's own files can resemble Canvas's, but not those of two different students.
  const std::vector<Submission> students = group_by_student(inner);
  const auto is_named = [](const Submission& submission) { return !submission.student.empty(); };
  const bool is_a_class = std::ranges::count_if(students, is_named) > 1 ||
                          (is_in_archive && are_several_hand_ins(students));
  return is_a_class ? inner : entries;
}

std::vector<Submission> entries_in_archive(const fs::path& path, const LegacyEncoding& encoding) {
  ArchiveLimits room = kClassArchiveLimits;
  Unpacked unpacked = unpack_archive(
      {.name = path, .path = path, .encoding = encoding}, [](std::string_view) { return true; },
      room);
  if (!unpacked.defect.empty()) throw UsageError("{} {}", path.string(), unpacked.defect);
  std::vector<Submission> entries = entries_in(std::move(unpacked.files));
  return is_a_wrapper(entries) ? entries_in(std::move(entries[0].entries)) : entries;
}

/// Submissions that share a name are renamed to their paths in `places`, and numbered if those are
/// equal too.
void make_names_unique(std::vector<Submission>& all, const std::vector<std::string>& places) {
  std::map<std::string, int> uses;
  for (const Submission& submission : all) ++uses[submission.name];
  std::set<std::string> taken;
  for (std::size_t index = 0; index < all.size(); ++index) {
    std::string& name = all[index].name;
    const std::string wanted = uses[name] > 1 ? places[index] : name;
    name = wanted;
    for (int copy = 2; !taken.insert(name).second; ++copy) {
      name = fmt::format("{} ({})", wanted, copy);
    }
  }
}

}  // namespace

Submission submission_at(const fs::path& path, const LegacyEncoding& encoding) {
  Submission submission = entry_at(path, encoding);
  // Its files keep the names that they have on disk.
  for (const Submission& named : group_by_student({submission})) {
    submission.student = named.student;
    submission.student_id = named.student_id;
    submission.late = named.late;
  }
  return submission;
}

std::vector<Submission> find_submissions(const std::vector<fs::path>& paths,
                                         const LegacyEncoding& encoding) {
  std::vector<Submission> all;
  std::vector<std::string> places;
  for (const fs::path& path : paths) {
    std::vector<Submission> found = {submission_at(path, encoding)};
    const bool has_entries = !found[0].is_one_file();
    if (has_entries) {
      const bool is_packed = !found[0].is_folder;
      found = is_packed ? entries_in_archive(path, encoding) : entries_in(found[0].entries);
      found = group_by_student(below_wrappers(std::move(found), is_packed));
      if (found.size() == 1) found[0].is_whole_download = true;
    }
    std::ranges::stable_sort(found, natural_less, &Submission::name);
    const fs::path place = encoding.to_utf8(path);
    for (Submission& submission : found) {
      places.push_back(has_entries ? place / submission.name : place);
      all.push_back(std::move(submission));
    }
  }
  if (all.empty()) {
    throw UsageError("{}: there are no submissions here; give a file, or a folder or zip of them",
                     paths.at(0).string());
  }
  make_names_unique(all, places);
  return all;
}

std::vector<std::string> encoding_warnings(std::span<const Submission> submissions) {
  for (const Submission& submission : submissions) {
    for (const SubmittedFile& file : submission.entries) {
      if (!file.has_legacy_name || !file.encoding.is_default()) continue;
      const std::string place =
          submission.is_folder ? submission.name + '/' + file.name : submission.name;
      return {fmt::format(
          "names such as '{}' are not UTF-8, so their encoding is ambiguous; they were read as {} "
          "(Korean). If that is wrong, give --encoding, such as cp932 (Japanese), gbk (Chinese) or "
          "cp850 (Western)",
          printable(place), LegacyEncoding::kDefault)};
    }
  }
  return {};
}

}  // namespace gridjudge
