#pragma once

// A stand-in is a temporary file or folder that gridjudge reads in the place of a user's, such as
// an unpacked zip. Any code may put its path into a message. The user's name for it is restored
// once, where the message leaves the program. All of this is thread-safe.

#include <string>

#include "core/error.hpp"

namespace gridjudge {

/// A new empty folder with this name, which lasts until the program ends.
fs::path lasting_scratch_folder(const fs::path& name);

/// From now on `path` is shown as `original`, and what lies below it as lying below that.
void note_stand_in(const fs::path& path, const fs::path& original);
bool has_stand_ins();

/// `text` with the original in the place of each stand-in's path.
std::string with_original_paths(std::string_view text);

}  // namespace gridjudge
