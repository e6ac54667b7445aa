#include "explain/location.hpp"

#include "core/text/characters.hpp"
#include "core/text/display.hpp"

namespace gridjudge {

Location location_in(const SourceFile& file, std::uint64_t line, Location::Kind kind,
                     std::string message) {
  constexpr std::size_t kLongestText = 240;
  std::string_view rest = file.code;
  for (std::uint64_t passed = 1; passed < line && !rest.empty(); ++passed) take_line(rest);
  return {.kind = kind,
          .file = file.shown_name(),
          .line = line,
          .message = std::move(message),
          .text = line == 0 ? "" : excerpt(trim(take_line(rest)), kLongestText)};
}

}  // namespace gridjudge
