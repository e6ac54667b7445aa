#pragma once

#include <span>
#include <string>

#include "problem/stored_cases.hpp"

namespace gridjudge {

/// A statement of ours as a page that stands alone, for a judge that does not typeset LaTeX.
/// It knows only the commands that our statements use; another is a std::logic_error.
std::string statement_html(std::string_view title, std::string_view latex,
                           std::span<const NamedCase> samples);

}  // namespace gridjudge
