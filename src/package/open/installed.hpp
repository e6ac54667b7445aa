#pragma once

// The packages that are compiled in: the library in datasets/library, and the one that `init`
// writes.

#include <vector>

#include "core/files/file.hpp"

namespace gridjudge {

/// In rising order.
std::vector<std::string> library_ids();
FileTexts library_files(std::string_view id);
FileTexts starter_files();

}  // namespace gridjudge
