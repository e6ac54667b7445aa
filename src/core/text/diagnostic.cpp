#include "core/text/diagnostic.hpp"

#include <fmt/format.h>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"

namespace gridjudge {

std::string Diagnostic::headline(std::string_view file) const {
  return fmt::format("{}:{}:{}: {}", file, line, column, message);
}

std::string Diagnostic::render(std::string_view file) const {
  return printable(headline(file)) + marked_line();
}

std::string Diagnostic::marked_line() const {
  if (source.empty()) return "";
  std::string shown;
  std::size_t caret = std::string::npos;
  std::string_view rest = source;
  for (std::uint64_t place = 1; !rest.empty(); ++place) {
    if (place == column) caret = display_width(shown);
    const std::string_view character = take_character(rest).bytes;
    shown += is_blank(character) ? " " : printable(character);
  }
  caret = std::min(caret, display_width(shown));
  return fmt::format("\n  {}\n  {:{}}^", shown, "", caret);
}

}  // namespace gridjudge
