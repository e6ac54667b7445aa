#pragma once

#include "core/line_reader.hpp"
#include "problems/scanner.hpp"
#include "problems/snake/case.hpp"

namespace gridjudge::snake {

// The parts that CaseSolver describes.
Extent scan_case(const char* text, Case& game);
void read_case(LineReader& reader, Case& game);
bool starts_case(std::string_view text);

}  // namespace gridjudge::snake
