#include "submissions/archives/archive_reader.hpp"

#include <algorithm>
#include <utility>

#include "core/files/path_parts.hpp"
#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

using ArchiveFeature = int (*)(archive*);

/// The filters that this libarchive has built in. For any other it would start a program.
const std::vector<ArchiveFeature>& built_in_filters() {
  static const std::vector<ArchiveFeature> filters = [] {
    std::vector<ArchiveFeature> all = {
        LIBARCHIVE(read_support_filter_gzip), LIBARCHIVE(read_support_filter_bzip2),
        LIBARCHIVE(read_support_filter_xz),   LIBARCHIVE(read_support_filter_lzma),
        LIBARCHIVE(read_support_filter_lzip), LIBARCHIVE(read_support_filter_zstd),
        LIBARCHIVE(read_support_filter_lz4),  LIBARCHIVE(read_support_filter_compress),
        LIBARCHIVE(read_support_filter_uu),   LIBARCHIVE(read_support_filter_rpm)};
    archive* trial = LIBARCHIVE(read_new)();
    std::erase_if(all, [&](ArchiveFeature support) { return support(trial) != ARCHIVE_OK; });
    LIBARCHIVE(read_free)(trial);
    return all;
  }();
  return filters;
}

/// All but mtree, whose entries are read from the disk.
std::vector<ArchiveFeature> archive_formats() {
  return {LIBARCHIVE(read_support_format_zip_seekable), LIBARCHIVE(read_support_format_7zip),
          LIBARCHIVE(read_support_format_rar),          LIBARCHIVE(read_support_format_rar5),
          LIBARCHIVE(read_support_format_tar),          LIBARCHIVE(read_support_format_cpio),
          LIBARCHIVE(read_support_format_cab),          LIBARCHIVE(read_support_format_lha),
          LIBARCHIVE(read_support_format_iso9660),      LIBARCHIVE(read_support_format_xar),
          LIBARCHIVE(read_support_format_ar),           LIBARCHIVE(read_support_format_warc)};
}

std::string safe_name(archive_entry* entry, std::string text) {
  std::ranges::replace(text, '\\', '/');
  std::string name;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find('/', start), text.size());
    const std::string_view part = std::string_view(text).substr(start, end - start);
    if (!is_among(part, {"", ".", ".."})) name.append(part) += '/';
    start = end + 1;
  }
  const bool is_folder = LIBARCHIVE(entry_filetype)(entry) == AE_IFDIR || text.ends_with('/');
  if (!is_folder && !name.empty()) name.pop_back();
  return name;
}

}  // namespace

bool is_compressed_file(std::string_view name) {
  return is_among(extension_of(name),
                  {".gz", ".bz2", ".xz", ".lzma", ".lz", ".zst", ".lz4", ".z", ".uu"});
}

ArchiveReader::ArchiveReader(const SubmittedFile& packed)
    : packed_(packed), archive_(LIBARCHIVE(read_new)(), LIBARCHIVE(read_free)) {
  for (const ArchiveFeature support : built_in_filters()) support(archive_.get());
  for (const ArchiveFeature support : archive_formats()) support(archive_.get());
  if (is_compressed_file(packed.name)) LIBARCHIVE(read_support_format_raw)(archive_.get());
  if (!packed.bytes) file_ = File::open(packed.path);
  const int status = file_
                         ? LIBARCHIVE(read_open_fd)(archive_.get(), file_->descriptor(), 64 * kKiB)
                         : LIBARCHIVE(read_open_memory)(archive_.get(), packed.bytes->data(),
                                                        packed.bytes->size());
  if (status != ARCHIVE_OK) fail(reason());
}

std::optional<ArchiveEntry> ArchiveReader::next() {
  constexpr std::size_t kLongestPath = 4096;
  if (std::exchange(has_started_, true) && is_bare_stream()) return {};
  deflate64_.reset();
  archive_entry* entry = nullptr;
  const int status = LIBARCHIVE(read_next_header)(archive_.get(), &entry);
  if (status == ARCHIVE_EOF) return {};
  if (status < ARCHIVE_WARN || status == ARCHIVE_RETRY) fail(reason());
  if (is_bare_stream()) {
    if (LIBARCHIVE(filter_code)(archive_.get(), 0) == ARCHIVE_FILTER_NONE)
      fail("it is not compressed");
    return {{packed_.encoding.to_utf8(std::string(stem_part(packed_.name))), 0, true}};
  }
  is_encrypted_ = LIBARCHIVE(entry_is_encrypted)(entry) != 0;
  data_start_ = position();
  const char* stored = LIBARCHIVE(entry_pathname)(entry);
  if (stored == nullptr) stored = "unreadable name";
  const std::string text = packed_.encoding.to_utf8(stored);
  std::string name = safe_name(entry, text);
  if (name.size() > kLongestPath) fail("a name in it is too long");
  return {{std::move(name),
           static_cast<std::size_t>(std::max<la_int64_t>(LIBARCHIVE(entry_size)(entry), 0)),
           LIBARCHIVE(entry_filetype)(entry) == AE_IFREG &&
               LIBARCHIVE(entry_hardlink)(entry) == nullptr,
           text != stored}};
}

std::size_t ArchiveReader::read(std::string& bytes, std::size_t most, std::string& defect) {
  if (is_encrypted_) fail("it is encrypted");
  const std::size_t before = bytes.size();
  bytes.resize(before + most);
  const std::span<char> buffer = std::span(bytes).subspan(before);
  std::optional<std::size_t> size;
  if (!deflate64_) {
    const la_ssize_t count = LIBARCHIVE(read_data)(archive_.get(), buffer.data(), most);
    if (count >= 0) size = count;
    if (count < 0 && is_zip()) try_deflate64();
  }
  if (deflate64_) size = deflate64_->read(buffer);
  if (!size)
    defect = fmt::format("cannot be unpacked ({})", deflate64_ ? "damaged data" : reason());
  bytes.resize(before + size.value_or(0));
  return size.value_or(0);
}

void ArchiveReader::try_deflate64() {
  if (!own_file_)
    own_file_ = packed_.bytes ? memory_file("zip", *packed_.bytes) : File::open(packed_.path);
  if (const auto header = Deflate64Entry::find_header(*own_file_, data_start_))
    deflate64_.emplace(*own_file_, *header);
}

bool ArchiveReader::skips_for_free() const { return is_bare_stream() || is_zip(); }

bool ArchiveReader::is_zip() const {
  return (LIBARCHIVE(format)(archive_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
}

std::size_t ArchiveReader::position() const { return LIBARCHIVE(filter_bytes)(archive_.get(), 0); }

bool ArchiveReader::is_bare_stream() const {
  return LIBARCHIVE(format)(archive_.get()) == ARCHIVE_FORMAT_RAW;
}

std::string ArchiveReader::reason() const {
  const char* text = LIBARCHIVE(error_string)(archive_.get());
  return text != nullptr ? std::string(trim(text)) : "damaged data";
}

void ArchiveReader::fail(std::string_view reason) const {
  throw SubmissionError(
      "cannot be read as a {} archive ({}); download it again, or make it again as a zip with no "
      "password",
      extension_of(packed_.name).substr(1), reason);
}

}  // namespace gridjudge
