#pragma once

#include <optional>

#include "submissions/archives/deflate64.hpp"
#include "submissions/archives/libarchive.hpp"
#include "submissions/submission.hpp"

namespace gridjudge {

/// True for the name of what may be one compressed file, such as a.py.gz.
bool is_compressed_file(std::string_view name);

struct ArchiveEntry {
  std::string name;  ///< A relative path without "..". A folder's ends with a slash.
  std::size_t size;  ///< As declared, or 0.
  bool is_regular;
  bool has_legacy_name = false;
};

/// One pass over an archive, which must outlive it. An unreadable archive is a SubmissionError
/// whose text continues the archive's name.
class ArchiveReader {
 public:
  explicit ArchiveReader(const SubmittedFile& packed);

  /// Nothing after the last entry.
  std::optional<ArchiveEntry> next();
  /// Appends up to `most` more of the entry's bytes and returns their count, or sets `defect`.
  std::size_t read(std::string& bytes, std::size_t most, std::string& defect);

  /// False where passing an entry means decompressing it.
  bool skips_for_free() const;
  /// How far the decompressed stream has been read.
  std::size_t position() const;

 private:
  bool is_bare_stream() const;
  bool is_zip() const;
  /// Goes over to another unpacker if the entry that libarchive has refused is in Deflate64.
  void try_deflate64();
  std::string reason() const;
  [[noreturn]] void fail(std::string_view reason) const;

  const SubmittedFile& packed_;
  Utf8Locale locale_;
  std::optional<File> file_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
  bool has_started_ = false;
  bool is_encrypted_ = false;
  std::size_t data_start_ = 0;  ///< Where the entry's data starts in a zip.
  /// The archive opened again for funzip, which must not move the position that libarchive uses.
  std::optional<File> own_file_;
  std::optional<Deflate64Entry> deflate64_;
};

}  // namespace gridjudge
