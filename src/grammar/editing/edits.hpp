#pragma once

#include <functional>

#include "grammar/editing/tape_editor.hpp"

namespace gridjudge::grammar {

/// The tape with a few random changes: to one value, to many values of a site, or to a loop's
/// rounds. Unless `may_grow` is set, no round is added.
Tape varied(Tape tape, Random& random, bool may_grow);

/// Edits of this tape that leave something out or make it plainer, the boldest first. Each takes a
/// copy of the tape.
std::vector<std::function<Tape(Tape)>> simplifying_edits(Tape tape);

}  // namespace gridjudge::grammar
