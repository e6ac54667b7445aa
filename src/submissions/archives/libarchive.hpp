#pragma once

#include <dlfcn.h>

#include <archive.h>
#include <archive_entry.h>

#include "core/error.hpp"

namespace gridjudge {

/// libarchive is loaded when the first archive is read: with the nine libraries that it brings
/// along, it would double every command's start. It stays shared so that it gets security updates.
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
