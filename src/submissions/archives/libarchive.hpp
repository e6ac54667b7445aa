#pragma once

#include <dlfcn.h>

#include <archive.h>
#include <archive_entry.h>

#include "core/error.hpp"

namespace gridjudge {

/// libarchive is loaded only when an archive is read or written. With the libraries that it brings
/// along, linking it adds about 60% to `solve` on one case: 8.2 ms against 5.0 ms, measured as the
/// best of 200 runs on a busy machine. It stays a shared library so that it gets security updates.
inline void* find_in_libarchive(const char* name) {
  static void* const library = dlopen("libarchive.so.13", RTLD_LAZY);
  void* const function = library != nullptr ? dlsym(library, name) : nullptr;
  if (function == nullptr) throw MachineError("cannot read archives; install libarchive13");
  return function;
}

}  // namespace gridjudge

/// The function archive_NAME.
#define LIBARCHIVE(NAME) \
  reinterpret_cast<decltype(&archive_##NAME)>(gridjudge::find_in_libarchive("archive_" #NAME))
