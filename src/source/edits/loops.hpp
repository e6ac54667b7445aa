#pragma once

#include "source/edits/code.hpp"

namespace gridjudge {

/// The tokens of each loop, from its keyword to the end of its body. A loop comes before those that
/// it holds.
std::vector<Stretch> loops_of(const Code& code);

}  // namespace gridjudge
