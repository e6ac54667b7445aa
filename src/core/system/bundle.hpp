#pragma once

// A bundle is a folder with this program, its libraries and their loader, which runs on any Linux.

#include "core/files/file.hpp"

namespace gridjudge {

/// What starts this program again. In a bundle, that is its script.
fs::path own_command();
/// The file that holds this program's code.
fs::path own_program();

/// A bundle of this program, with the libraries that it has loaded so far.
FileTexts bundle_files();

}  // namespace gridjudge
