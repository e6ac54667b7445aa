#pragma once

#include "report/account/passage.hpp"
#include "report/html/markup.hpp"

namespace gridjudge {

Markup markup_of(const Passages& passages);

}  // namespace gridjudge
