#include "submissions/archives/archive.hpp"

#include <algorithm>
#include <set>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "core/text/encoding.hpp"
#include "submissions/archives/archive_reader.hpp"
#include "submissions/junk.hpp"

namespace gridjudge {
namespace {

constexpr std::size_t kUnpackedPiece = 64 * kKiB;

/// No program and no answer is in such a file.
bool is_binary(std::string_view head) {
  return head.starts_with("%PDF-") || (head.find('\0') != head.npos && !needs_decoding(head));
}

class Unpacker {
 public:
  Unpacker(const SubmittedFile& packed, ArchiveLimits& room)
      : packed_(packed), limits_(room), room_(room) {}

  std::vector<SubmittedFile> unpack(const WantedFiles& wanted) {
    survey();
    std::vector<SubmittedFile> files;
    std::set<std::string> skipped;
    ArchiveReader reader(packed_);
    while (const std::optional<ArchiveEntry> entry = reader.next()) {
      if (entry->name.empty()) continue;
      const std::string part(leftovers_.skipped_part(entry->name));
      const bool is_skipped = !part.empty();
      if (is_skipped && !skipped.insert(part).second) continue;
      SubmittedFile& file =
          files.emplace_back(SubmittedFile{.name = is_skipped ? part : entry->name,
                                           .is_skipped = is_skipped,
                                           .encoding = packed_.encoding,
                                           .has_legacy_name = entry->has_legacy_name});
      if (is_skipped || file.is_folder()) continue;
      if (!entry->is_regular) {
        file.defect = kNotARegularFile;
      } else if (is_archive(file.name) || wanted(file.name)) {
        read_entry(reader, *entry, file);
      } else {
        file.defect = "was not unpacked";
      }
    }
    return files;
  }

 private:
  /// A first pass over the names, since the file that marks a tool's folder, such as pyvenv.cfg,
  /// can come after the files that it tells us to skip.
  void survey() {
    // Long names count as several entries, which bounds the memory that names take.
    constexpr std::size_t kUsualName = 256;
    ArchiveReader reader(packed_);
    std::size_t position = 0;
    while (const std::optional<ArchiveEntry> entry = reader.next()) {
      take_entries(&ArchiveLimits::listed_entries, 1 + entry->name.size() / kUsualName);
      if (!reader.skips_for_free()) {
        const std::size_t end = std::max(position, reader.position()) + entry->size;
        take_bytes(&ArchiveLimits::passed_bytes, end - position);
        position = end;
      }
      leftovers_.note(entry->name);
    }
  }

  /// The size that an entry declares may be absent or a lie, so the bytes count as they come.
  void read_entry(ArchiveReader& reader, const ArchiveEntry& entry, SubmittedFile& file) {
    std::string bytes;
    const auto read_piece = [&] {
      const std::size_t size = reader.read(bytes, kUnpackedPiece, file.defect);
      if (reader.skips_for_free()) take_bytes(&ArchiveLimits::passed_bytes, size);
      return size;
    };
    if (read_piece() == kUnpackedPiece && is_binary(bytes) && !is_archive(file.name)) {
      file.defect = "is not text";
      return;
    }
    take_entries(&ArchiveLimits::entries, 1);
    std::size_t taken = 0;
    do {
      const std::size_t size = std::max(entry.size, bytes.size());
      take_bytes(&ArchiveLimits::bytes, size - taken);
      taken = size;
      if (bytes.size() >= kUnpackedPiece) bytes.reserve(entry.size + kUnpackedPiece);
    } while (file.defect.empty() && read_piece() > 0);
    if (bytes.size() < kUnpackedPiece) bytes.shrink_to_fit();
    if (file.defect.empty()) file.bytes = std::make_shared<const std::string>(std::move(bytes));
  }

  void take_entries(std::size_t ArchiveLimits::*limit, std::size_t count) {
    if (count > room_.*limit) refuse(with_commas(limits_.*limit) + " entries");
    room_.*limit -= count;
  }

  void take_bytes(std::size_t ArchiveLimits::*limit, std::size_t count) {
    if (count > room_.*limit) refuse(with_commas(limits_.*limit / kMiB) + " MiB");
    room_.*limit -= count;
  }

  [[noreturn]] static void refuse(const std::string& limit) {
    throw SubmissionError("holds more than the limit of {}; unpack it, and give the folder instead",
                          limit);
  }

  const SubmittedFile& packed_;
  const ArchiveLimits limits_;
  ArchiveLimits& room_;
  ToolFolders leftovers_;
};

}  // namespace

bool is_archive(std::string_view name) {
  return is_compressed_file(name) ||
         is_among(extension_of(name), {".zip",  ".zipx", ".7z",  ".rar",  ".tar", ".tgz",  ".tbz",
                                       ".tbz2", ".txz",  ".tlz", ".tzst", ".pax", ".cpio", ".cab",
                                       ".lha",  ".lzh",  ".iso", ".xar",  ".ar",  ".warc", ".rpm"});
}

Unpacked unpack_archive(const SubmittedFile& packed, const WantedFiles& wanted,
                        ArchiveLimits& room) {
  try {
    return {.files = Unpacker(packed, room).unpack(wanted)};
  } catch (const SubmissionError& error) {
    return {.defect = error.what()};
  }
}

}  // namespace gridjudge
