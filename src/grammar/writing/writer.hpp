#pragma once

#include "grammar/tape.hpp"
#include "grammar/writing/style.hpp"

namespace gridjudge::grammar {

struct Written {
  std::optional<std::string> text;  ///< A valid case, or nothing if writing failed.
  std::size_t place = 0;   ///< After a failure, the place of the command that stood in the way.
  std::string_view cause;  ///< After a failure, the reason, as a clause for a message.
  std::uint64_t work = 0;
  bool is_too_large = false;  ///< Nothing was wrong but the size.
};

/// Writes the case that `tape` plans. What it leaves open is drawn in the given shape, and choices
/// are changed where an ASSERT demands it. Work and memory have bounds.
Written write(const Syntax& syntax, Tape tape, const Shape& shape, Random& random);

/// Like write(), for an edited tape. An edit may lead to a division by zero or the like, which is
/// no mistake of the grammar, so this returns nothing where write() would throw a UsageError.
std::optional<std::string> rewrite(const Syntax& syntax, Tape tape, const Shape& shape,
                                   Random& random);

}  // namespace gridjudge::grammar
