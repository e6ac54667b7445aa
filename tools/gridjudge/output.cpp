#include "output.hpp"

#include <cstdio>

#include "core/files/file.hpp"
#include "core/files/stand_ins.hpp"
#include "core/system/progress.hpp"
#include "core/text/characters.hpp"
#include "core/text/display.hpp"

namespace gridjudge::cli {

void print_text(std::string_view text) { File::standard_output().write(with_original_paths(text)); }

void print_error(std::string_view message) {
  Progress::wipe();
  std::fputs((printable_lines(with_original_paths(message)) + '\n').c_str(), stderr);
}

// A student's file name may hold a line break, and could then fake a line of our output. So line
// breaks are escaped, except after a colon that ends a line. What follows that, such as a
// compiler's message, keeps its lines, and they are indented.
void warn(std::string_view message) {
  const std::size_t colon = message.find(":\n");
  if (colon == message.npos) return print_error("warning: " + printable(message));
  std::string text = "warning: " + printable(message.substr(0, colon + 1));
  for (std::string_view rest = message.substr(colon + 2); !rest.empty();)
    text.append("\n  ").append(take_line(rest));
  print_error(text);
}

}  // namespace gridjudge::cli
