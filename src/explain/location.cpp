#include "explain/location.hpp"

#include "core/text/characters.hpp"
#include "core/text/display.hpp"

namespace gridjudge {

SourceLine line_in(const SourceFile& file, std::uint64_t line) {
  constexpr std::size_t kLongestText = 240;
  std::string_view rest = file.code;
  for (std::uint64_t passed = 1; passed < line && !rest.empty(); ++passed) take_line(rest);
  return {file.shown_name(), line, line == 0 ? "" : excerpt(trim(take_line(rest)), kLongestText)};
}

}  // namespace gridjudge
