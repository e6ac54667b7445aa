#pragma once

#include "grammar/tape.hpp"

namespace gridjudge::grammar {

/// The place in the grammar of the command that rejects `text`, if one does.
std::optional<std::size_t> place_of_mismatch(const Syntax& syntax, std::string_view text);

/// The choices of a text, with the plan to keep each. Nothing if it is invalid.
std::optional<Tape> read_tape(const Syntax& syntax, std::string_view text);

}  // namespace gridjudge::grammar
