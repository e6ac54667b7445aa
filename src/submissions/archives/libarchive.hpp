#pragma once

#include <dlfcn.h>

#include <clocale>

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

/// libarchive gives no name at all for an entry that the thread's locale cannot spell.
class Utf8Locale {
 public:
  Utf8Locale() {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    before_ = uselocale(utf8);
  }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { uselocale(before_); }

 private:
  locale_t before_;
};

}  // namespace gridjudge

/// The function archive_NAME.
#define LIBARCHIVE(NAME) \
  reinterpret_cast<decltype(&archive_##NAME)>(gridjudge::find_in_libarchive("archive_" #NAME))
