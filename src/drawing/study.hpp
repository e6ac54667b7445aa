#pragma once

#include "drawing/structure.hpp"

namespace gridjudge::drawing {

/// Has the validator write a case.
using Write = std::function<SharedTrace(Plan)>;

/// Writes the plan until the validator accepts, at most `attempts` times. After a rejection it
/// keeps the start of the case and draws an end anew, which grows for as long as that gets no
/// further. Returns the last trace.
SharedTrace write_with_retries(const Write& write, Plan plan, int attempts, Random& random);

/// Learns a validator's structure from `examples` and from small draws, and then the laws that make
/// its cases valid. `known_words` are tried where it reads a word. Its draws have fixed seeds.
Structure study(const Write& write, std::vector<SharedTrace> examples, const Words& known_words);

}  // namespace gridjudge::drawing
