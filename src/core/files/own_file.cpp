#include "core/files/own_file.hpp"

#include <sys/xattr.h>

#include "core/files/atomic_file.hpp"
#include "core/hash.hpp"
#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

constexpr const char* kMarkAttribute = "user.gridjudge";
constexpr std::size_t kLongestMark = 4 * kKiB;

fs::path mark_beside(const fs::path& path) {
  return path.parent_path() / fmt::format(".{}.gridjudge", path.filename().native());
}

/// A mark has three lines: the file's size, its checksum and its label.
std::string mark_on(const fs::path& path) {
  std::string mark(kLongestMark, '\0');
  const ssize_t size = getxattr(path.c_str(), kMarkAttribute, mark.data(), mark.size());
  if (size >= 0) return mark.substr(0, size);
  std::error_code ignored;
  const fs::path beside = mark_beside(path);
  return fs::is_regular_file(beside, ignored) ? read_start(File::open(beside), kLongestMark) : "";
}

}  // namespace

void write_own_file(const fs::path& path, std::string_view bytes, std::string_view label) {
  const std::string mark =
      fmt::format("{}\n{}\n{}", bytes.size(), to_hex(hash_bytes(bytes)), label);
  AtomicFile output(path);
  output.write(bytes);
  const bool needs_file_for_mark =
      output.file().is_regular() &&
      fsetxattr(output.file().descriptor(), kMarkAttribute, mark.data(), mark.size(), 0) != 0;
  output.commit();
  if (needs_file_for_mark) write_file_atomically(mark_beside(fs::weakly_canonical(path)), mark);
}

void remove_own_file(const fs::path& path) {
  fs::remove(path);
  std::error_code ignored;
  fs::remove(mark_beside(path), ignored);
}

std::optional<OwnFile> own_file_at(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored)) return std::nullopt;
  const std::string mark = mark_on(fs::canonical(path));
  if (mark.empty()) return std::nullopt;
  std::string_view rest = mark;
  const std::uintmax_t size = fs::file_size(path);
  const bool has_its_size = take_line(rest) == std::to_string(size);
  const std::optional<std::uint64_t> checksum = from_hex(take_line(rest));
  return OwnFile{std::string(rest), !has_its_size || checksum != hash_bytes(read_file(path, size))};
}

bool holds_users_work(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored) || fs::file_size(path) == 0) return false;
  const std::optional<OwnFile> own = own_file_at(path);
  return !own || own->was_edited;
}

void require_replaceable(const fs::path& path, bool force) {
  if (force || !holds_users_work(path)) return;
  throw UsageError("{}: {}; choose another name, or add --force to replace it", path.string(),
                   own_file_at(path) ? "this file was edited after gridjudge wrote it"
                                     : "this file exists, and is not as gridjudge wrote it");
}

}  // namespace gridjudge
