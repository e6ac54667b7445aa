#pragma once

// How gridjudge tells a file that it wrote from one that somebody else wrote or has edited.
//
// Each output gets a mark that holds the checksum of its bytes. The mark is an extended attribute,
// so it works for every format and changes no byte. Where the file system has no such attributes,
// it is a hidden file beside the output. A file that has lost its mark counts as somebody else's.

#include <optional>
#include <string>

#include "core/error.hpp"

namespace gridjudge {

struct OwnFile {
  std::string label;  ///< What its writer said that it is about.
  bool was_edited = false;
};

/// Writes the file atomically, and marks it.
void write_own_file(const fs::path& path, std::string_view bytes, std::string_view label = "");
void remove_own_file(const fs::path& path);

/// Nothing unless the file has a mark.
std::optional<OwnFile> own_file_at(const fs::path& path);

/// True if a file at `path` holds anything that gridjudge did not write.
bool holds_users_work(const fs::path& path);
/// Throws a UsageError that offers --force if the file holds the user's work, unless `force` is
/// set.
void require_replaceable(const fs::path& path, bool force);

}  // namespace gridjudge
