#pragma once

// The words for each thing that can be known about the cause of a failure.

#include "explain/explanation.hpp"
#include "report/account/passage.hpp"

namespace gridjudge {

Passages passages_of(const Location& location);
Passages passages_of(const BusyLine& busy);
Passages passages_of(const Growth& growth);
Remark remark_on(const Diagnosis& diagnosis);

/// "Crash"
std::string_view label_of(Location::Kind kind);
/// "snake.c:17: an index is outside its array"
std::string location_sentence(const Location& location);
/// The named mistake's description, or else the first line to look at. It may be empty.
std::string mistake_sentence(const Insight& insight);
/// A few words for the cause of a counterexample: the names of its faults, its line, a hint or a
/// limit.
std::optional<std::string> known_cause(const Insight& insight);

}  // namespace gridjudge
