#pragma once

#include "explain/location.hpp"
#include "judge/build/builder.hpp"

namespace gridjudge {

/// Where a program is busy while it runs into a limit.
struct BusyLine : SourceLine {
  bool starts_loop = false;  ///< Otherwise it is the line that is run most, as in a recursion.
};

/// The loop that the program keeps going round on `input`. Only the first file of a program in C,
/// C++, Java or Python is looked at.
std::optional<BusyLine> find_busy_line(Builder& builder, const BuildRecipe& recipe,
                                       std::string_view input);

}  // namespace gridjudge
