#pragma once

#include <functional>

#include "core/files/path_parts.hpp"
#include "source/program_source.hpp"

namespace gridjudge {

/// The `"a.h"` or `<a.h>` of each #include.
Words includes_of(const SourceFile& file);

/// Points each #include at the program's file that `target_of` names for its `"a.h"` or `<a.h>`.
/// One for which it names none is left alone. No line moves.
void redirect_includes(SourceFile& file,
                       const std::function<std::string(std::string_view)>& target_of);

/// Points each #include at the file that its author's machine found: with an include path, with
/// backslashes, or in another case. No line moves. Returns the names of the included files.
NameSet mend_includes(std::vector<SourceFile>& files);

}  // namespace gridjudge
