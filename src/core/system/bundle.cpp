#include "core/system/bundle.hpp"

#include <link.h>

namespace gridjudge {
namespace {

constexpr std::size_t kLargestLibrary = 1024 * kMiB;
constexpr const char* kLoader = "lib/gridjudge-loader";
constexpr const char* kProgram = "lib/gridjudge";
// The script passes the libraries' folder as an option. LD_LIBRARY_PATH would be inherited by the
// compilers and programs that we start.
constexpr const char* kScript = R"script(#!/bin/sh
here=$(dirname "$(readlink -f "$0")")
exec "$here/{}" --library-path "$here/lib" "$here/{}" "$@"
)script";

/// The folder of the bundle that this program runs from, or an empty path. A bundle's script starts
/// the loader, so /proc/self/exe then names the loader and not the program.
fs::path own_bundle() {
  const fs::path started = fs::read_symlink("/proc/self/exe");
  return started.native().ends_with(kLoader) ? started.parent_path().parent_path() : "";
}

}  // namespace

fs::path own_command() {
  const fs::path bundle = own_bundle();
  return bundle.empty() ? fs::read_symlink("/proc/self/exe") : bundle / "gridjudge";
}

fs::path own_program() {
  const fs::path bundle = own_bundle();
  return bundle.empty() ? "/proc/self/exe" : bundle / kProgram;
}

FileTexts bundle_files() {
  FileTexts files{{"gridjudge", fmt::format(kScript, kLoader, kProgram)},
                  {kProgram, read_file(own_program(), kLargestLibrary)}};
  for (const link_map* library = _r_debug.r_map; library != nullptr; library = library->l_next) {
    const fs::path path = library->l_name;
    if (!path.has_parent_path()) continue;  // The program itself, or the kernel's own.
    const std::string name =
        library->l_addr == _r_debug.r_ldbase ? kLoader : "lib" / path.filename();
    files[name] = read_file(path, kLargestLibrary);
  }
  return files;
}

}  // namespace gridjudge
