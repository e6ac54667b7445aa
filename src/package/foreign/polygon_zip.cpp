#include <fcntl.h>

#include "core/files/path_parts.hpp"
#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "package/foreign/foreign_package.hpp"
#include "submissions/archives/archive_reader.hpp"

namespace gridjudge {
namespace {

constexpr std::size_t kMostZipEntries = 100'000;
constexpr std::size_t kMostZipBytes = 4096 * kMiB;

[[noreturn]] void refuse_large_zip(const std::string& limit) {
  throw SubmissionError("holds more than the limit of {}; unpack it, and give the folder instead",
                        limit);
}

void for_each_zipped_file(
    const fs::path& zip,
    const std::function<void(ArchiveReader&, const ArchiveEntry&)>& visit) try {
  const SubmittedFile packed{.name = zip.filename(), .path = zip};
  ArchiveReader reader(packed);
  std::size_t entries = 0;
  std::size_t declared_bytes = 0;
  while (const std::optional<ArchiveEntry> entry = reader.next()) {
    if (++entries > kMostZipEntries) refuse_large_zip(with_commas(kMostZipEntries) + " entries");
    if (entry->size > kMostZipBytes - declared_bytes) refuse_large_zip("4 GiB");
    declared_bytes += entry->size;
    if (entry->is_regular && !file_part(entry->name).empty()) visit(reader, *entry);
  }
} catch (const SubmissionError& error) {
  throw UsageError("{} {}", zip.string(), error.what());
}

}  // namespace

std::optional<std::string> polygon_folder_in(const fs::path& zip) {
  Words folders;
  for_each_zipped_file(zip, [&](ArchiveReader&, const ArchiveEntry& entry) {
    if (file_part(entry.name) == "problem.xml") folders.emplace_back(folder_part(entry.name));
  });
  if (folders.empty()) return std::nullopt;
  std::ranges::sort(folders);
  if (folders.back().starts_with(folders.front())) return folders.front();
  throw UsageError("{}: this holds several problems; unpack it, and give one of {}", zip.string(),
                   list_some(folders));
}

void unpack_polygon(const fs::path& zip, std::string_view inner_folder, const fs::path& folder) {
  std::size_t room = kMostZipBytes;
  for_each_zipped_file(zip, [&](ArchiveReader& reader, const ArchiveEntry& entry) {
    if (!entry.name.starts_with(inner_folder) || extension_of(entry.name) == ".exe") return;
    const fs::path path = folder / entry.name.substr(inner_folder.size());
    create_folders(path.parent_path());
    write_new_file(path, "");
    const File file = File::open(path, O_WRONLY);
    std::string defect;
    // The size that an entry declares may be a lie, so the bytes count again as they come.
    for (std::string piece; reader.read(piece, 64 * kKiB, defect) > 0; piece.clear()) {
      if (piece.size() > room) refuse_large_zip("4 GiB");
      room -= piece.size();
      file.write(piece);
    }
    if (!defect.empty()) throw UsageError("{} {}", path.string(), defect);
  });
}

}  // namespace gridjudge
