#include "output.hpp"

#include <unistd.h>

#include <cstdio>

#include "core/file.hpp"
#include "core/text.hpp"

namespace gridjudge::cli {

void print_text(std::string_view text) { File::standard_output().write(text); }

void print_error(std::string_view message) {
  // On a terminal, a progress line may be in the way.
  const std::string_view wipe = isatty(STDERR_FILENO) != 0 ? "\r\x1b[K" : "";
  std::fputs(fmt::format("{}{}\n", wipe, printable_lines(message)).c_str(), stderr);
}

void warn(std::string_view message) { print_error(fmt::format("warning: {}", message)); }

}  // namespace gridjudge::cli
