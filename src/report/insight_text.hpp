#pragma once

#include "explain/explanation.hpp"

namespace gridjudge {

/// "snake.c:17: an index is outside its array"
std::string location_sentence(const Location& location);
/// The named mistake's description, or else the first location. It may be empty.
std::string mistake_sentence(const Insight& insight);
/// A few words for the cause of a failure: the names of its faults, its line, a hint or a limit.
std::string cause_summary(const Insight& insight);

enum class Length {
  brief,  ///< For another tool, which escapes it: the cause, the input and the answers.
  full,   ///< For a terminal: also the sizes, messages and evidence.
};

/// The most useful comes first: a fix, a line, a named mistake, and then the counterexample.
std::string explanation_text(const Insight& insight, Length length);

std::string labelled_line(std::string_view label, std::string_view text);

}  // namespace gridjudge
