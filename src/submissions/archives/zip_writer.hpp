#pragma once

#include "core/files/file.hpp"

namespace gridjudge {

/// A zip of `files`, in which scripts and programs are executable.
std::string zip_of(const FileTexts& files);

}  // namespace gridjudge
