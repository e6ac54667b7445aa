#pragma once

#include "core/text/line_reader.hpp"
#include "native/kit/scanner.hpp"
#include "native/snake/rules/case.hpp"

namespace gridjudge::snake {

/// The first case of `text`. If that is invalid, it throws a UsageError.
Case parse(std::string_view text);

/// Appends the case in the statement's exact layout.
void append_text(const Case& game, std::string& text);

// CaseSolver, in kit/case_solver.hpp, says what these must do.
Extent scan_case(const char* text, Case& game);
void read_case(LineReader& reader, Case& game);
bool starts_case(std::string_view text);

}  // namespace gridjudge::snake
