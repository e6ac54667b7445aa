#pragma once

#include <string>

namespace gridjudge::cli {

// Both are made from the command table, like --help.
std::string man_page();
std::string bash_completion();

}  // namespace gridjudge::cli
