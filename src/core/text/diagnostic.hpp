#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gridjudge {

/// What is wrong at one place of a text.
struct Diagnostic {
  std::uint64_t line = 1;
  std::uint64_t column = 1;  ///< In characters.
  std::string message;       ///< "found ..., expected ..."
  std::string source;        ///< The line itself; empty where showing it would not help.

  /// "FILE:LINE:COLUMN: message"
  std::string headline(std::string_view file) const;
  /// The line with a caret under the place, each after a line feed. It is empty without a `source`.
  std::string marked_line() const;
  /// The headline and the marked line, made safe for a terminal.
  std::string render(std::string_view file) const;
};

}  // namespace gridjudge
