#pragma once

#include <algorithm>

namespace gridjudge::grammar {

/// A list is cut into at most this many parts. Finer cuts come once it has become shorter.
inline constexpr std::size_t kMostParts = 160;

/// Cuts a list into at most `parts` parts, and calls `visit(first, size)` for each, the last part
/// first. Callers keep doubling `parts`, so this does nothing if half as many were single items.
template <class Visit>
void for_each_part(std::size_t length, std::size_t parts, const Visit& visit) {
  if (length <= parts / 2) return;
  const std::size_t size = (length + parts - 1) / parts;
  for (std::size_t end = length; end > 0; end -= std::min(size, end))
    visit(end - std::min(size, end), std::min(size, end));
}

}  // namespace gridjudge::grammar
