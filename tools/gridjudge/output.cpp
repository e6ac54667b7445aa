#include "output.hpp"

#include <cstdio>

#include "core/files/file.hpp"
#include "core/system/progress.hpp"
#include "core/text/characters.hpp"
#include "core/text/display.hpp"

namespace gridjudge::cli {

void print_text(std::string_view text) { File::standard_output().write(text); }

void print_error(std::string_view message) {
  Progress::wipe();
  std::fputs((printable_lines(message) + '\n').c_str(), stderr);
}

// A name may hold a line break, and must not start a line of its own. Only what follows a colon at
// the end of a line, such as a compiler's message, keeps its lines, and those are indented.
void warn(std::string_view message) {
  const std::size_t colon = message.find(":\n");
  if (colon == message.npos) return print_error("warning: " + printable(message));
  std::string text = "warning: " + printable(message.substr(0, colon + 1));
  for (std::string_view rest = message.substr(colon + 2); !rest.empty();)
    text.append("\n  ").append(take_line(rest));
  print_error(text);
}

}  // namespace gridjudge::cli
