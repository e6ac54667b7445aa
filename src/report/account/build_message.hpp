#pragma once

#include "report/account/passage.hpp"

namespace gridjudge {

/// A compiler's message, with a quote for each file that it is about. Any other message stays
/// whole.
Passages quotes_by_file(std::string_view message);

}  // namespace gridjudge
