#include "output.hpp"

#include <cstdio>

#include "core/files/file.hpp"
#include "core/system/progress.hpp"
#include "core/text/display.hpp"

namespace gridjudge::cli {

void print_text(std::string_view text) { File::standard_output().write(text); }

void print_error(std::string_view message) {
  Progress::wipe();
  std::fputs((printable_lines(message) + '\n').c_str(), stderr);
}

void warn(std::string_view message) { print_error("warning: " + printable(message)); }

}  // namespace gridjudge::cli
