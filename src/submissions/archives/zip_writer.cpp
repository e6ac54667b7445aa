#include "submissions/archives/zip_writer.hpp"

#include <ctime>
#include <memory>

#include "core/system/child_process.hpp"
#include "submissions/archives/libarchive.hpp"

namespace gridjudge {

std::string zip_of(const FileTexts& files) {
  const File bytes = memory_file("zip");
  const std::unique_ptr<archive, int (*)(archive*)> zip(LIBARCHIVE(write_new)(),
                                                        LIBARCHIVE(write_free));
  const auto require = [&](bool holds) {
    if (!holds) throw MachineError("cannot make a zip: {}", LIBARCHIVE(error_string)(zip.get()));
  };
  const Utf8Locale locale;
  require(LIBARCHIVE(write_set_format_zip)(zip.get()) == ARCHIVE_OK &&
          LIBARCHIVE(write_open_fd)(zip.get(), bytes.descriptor()) == ARCHIVE_OK);
  for (const auto& [name, text] : files) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(LIBARCHIVE(entry_new)(),
                                                                         LIBARCHIVE(entry_free));
    LIBARCHIVE(entry_set_pathname)(entry.get(), name.c_str());
    LIBARCHIVE(entry_set_mode)(entry.get(), AE_IFREG | (is_executable(text) ? 0755 : 0644));
    LIBARCHIVE(entry_set_size)(entry.get(), std::ssize(text));
    LIBARCHIVE(entry_set_mtime)(entry.get(), std::time(nullptr), 0);
    require(LIBARCHIVE(write_header)(zip.get(), entry.get()) == ARCHIVE_OK &&
            LIBARCHIVE(write_data)(zip.get(), text.data(), text.size()) == std::ssize(text));
  }
  require(LIBARCHIVE(write_close)(zip.get()) == ARCHIVE_OK);
  return read_start(bytes, bytes.size());
}

}  // namespace gridjudge
