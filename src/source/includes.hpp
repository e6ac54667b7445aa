#pragma once

#include "core/files/path_parts.hpp"
#include "source/program_source.hpp"

namespace gridjudge {

/// Points each #include at the file that its author's machine found: with an include path, with
/// backslashes, or in another case. No line moves. Returns the names of the included files.
NameSet mend_includes(std::vector<SourceFile>& files);

}  // namespace gridjudge
