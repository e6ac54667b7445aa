#pragma once

// This module turns what a teacher downloads into one program for each student. Start with
// find_submissions() below, which splits folders and archives into Submissions by the names that
// course tools give (downloads/, archives/). find_program() then picks out the files of the one
// program in a Submission, and names them as its language's tools demand (programs/).

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/files/file.hpp"
#include "core/text/encoding.hpp"

namespace gridjudge {

/// Links are refused because one could lead to the answers, or to another student's work.
inline constexpr const char* kNotARegularFile = "is a link or a special file, which is not read";

/// A file on disk or from an archive. Archives are unpacked into memory, so they can write nowhere.
struct SubmittedFile {
  std::string name;  ///< A relative path in UTF-8, without "." or "..".
  fs::path path;
  std::shared_ptr<const std::string> bytes;  ///< Set in place of `path`, for an unpacked file.
  std::string defect;                        ///< Why the file cannot be used, if it cannot.
  bool is_skipped = false;  ///< Only the name is kept, to say that it was left out.
  LegacyEncoding encoding;  ///< For its text and the names inside it, where they are not UTF-8.
  bool has_legacy_name = false;  ///< The name was stored in such an encoding.

  /// A folder's name ends with a slash, or is empty for the submission's own.
  bool is_folder() const { return name.empty() || name.ends_with('/'); }
  /// Throws a SubmissionError if there is a defect.
  void require_usable() const;
  /// The bytes. More than `limit` of them is a SubmissionError.
  std::string read(std::size_t limit) const;
};

/// Says from its name whether a file's bytes may be needed.
using WantedFiles = std::function<bool(std::string_view)>;

struct Submission {
  std::string name;  ///< Unique among the submissions that were found together.
  std::string student;
  std::string student_id;
  bool late = false;
  std::vector<SubmittedFile> entries;  ///< A folder on disk is one, and is listed when needed.
  bool is_folder = false;              ///< On disk, in an archive, or made of several entries.
  bool is_whole_download = false;      ///< Its PATH held nothing else, so it may be a whole class.

  bool is_one_file() const;
  /// A sentence to append to a complaint about too many programs or answers, in case this is
  /// really a whole class. It is empty if the submission is surely one person's.
  std::string_view advice_if_a_class() const;
  /// All its files and skipped folders, in natural order. Archives are replaced by their files, of
  /// which only the `wanted` ones are unpacked. An unreadable archive is listed with a defect.
  std::vector<SubmittedFile> contents(const WantedFiles& wanted) const;
  /// The files that may hold answers, in natural order. Plain text outranks any other kind.
  std::vector<SubmittedFile> files() const;
};

/// The entries of a folder on disk, with its name before theirs.
std::vector<SubmittedFile> entries_on_disk(const SubmittedFile& folder);

/// The file, folder or archive at `path`, as one submission.
Submission submission_at(const fs::path& path, const LegacyEncoding& encoding = {});

/// A file is one submission; in a folder or an archive, each student's entries are. A path that
/// cannot be read, and finding nothing at all, are UsageErrors.
std::vector<Submission> find_submissions(const std::vector<fs::path>& paths,
                                         const LegacyEncoding& encoding = {});

/// A warning if a name had to be read in an encoding that neither it nor the user gave.
std::vector<std::string> encoding_warnings(std::span<const Submission> submissions);

}  // namespace gridjudge
