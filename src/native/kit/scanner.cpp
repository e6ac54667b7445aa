#include "native/kit/scanner.hpp"

#include "core/text/characters.hpp"

namespace gridjudge {

Extent extent_to_next_case(std::string_view text, bool (*starts_case)(std::string_view)) {
  Extent extent;
  bool started = false;
  for (std::string_view rest = text; !rest.empty(); ++extent.lines) {
    const std::string_view from_line = rest;
    if (!is_blank(take_line(rest))) {
      if (started && starts_case(from_line)) break;
      started = true;
    }
    extent.bytes = text.size() - rest.size();
  }
  return extent;
}

}  // namespace gridjudge
