#pragma once

#include "source/program_source.hpp"

namespace gridjudge {

/// Makes a compiler's or a runtime's message speak of the files as their author named them.
void restore_names(std::string& message, const ProgramSource& source);

}  // namespace gridjudge
