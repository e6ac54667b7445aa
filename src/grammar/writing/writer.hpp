#pragma once

#include "grammar/tape.hpp"
#include "grammar/writing/style.hpp"

namespace gridjudge::grammar {

struct Written {
  std::optional<std::string> text;  ///< A valid case.
  std::size_t place = 0;            ///< Otherwise what stood in the way,
  std::string_view cause;           ///< and how.
  std::uint64_t work = 0;
  bool is_too_large = false;  ///< Nothing was wrong but the size.
};

/// Writes the case that `tape` plans. What it leaves open is drawn in the given shape, and choices
/// are changed where an ASSERT demands it. Work and memory have bounds.
Written write(const Syntax& syntax, Tape tape, const Shape& shape, Random& random);

/// The same for an edited tape, which may lead anywhere: a fault of the program is only no case.
std::optional<std::string> rewrite(const Syntax& syntax, Tape tape, const Shape& shape,
                                   Random& random);

}  // namespace gridjudge::grammar
