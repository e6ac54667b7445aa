#include "judge/build/build_cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>

#include <fmt/ranges.h>

#include "core/files/file.hpp"
#include "core/hash.hpp"
#include "core/random.hpp"
#include "core/text/characters.hpp"
#include "core/text/numbers.hpp"

namespace gridjudge {
namespace {

constexpr const char* kRecipeFile = "recipe";
constexpr const char* kSealFile = "seal";
constexpr const char* kBuiltFolder = "program";

fs::path users_cache_folder() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  if (cache != nullptr && *cache == '/') return fs::path(cache) / "gridjudge";
  const char* home = std::getenv("HOME");
  return home != nullptr && *home == '/' ? fs::path(home) / ".cache/gridjudge" : "";
}

bool can_be_written(const fs::path& folder) {
  std::error_code ignored;
  fs::create_directories(folder, ignored);
  return access(folder.c_str(), W_OK | X_OK) == 0;
}

/// Touches only what the cache made: the user may have named a folder that holds other things.
void remove_stale_builds(const fs::path& folder) {
  const auto oldest = fs::file_time_type::clock::now() - std::chrono::weeks(1);
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    auto last_use = fs::last_write_time(entry.path() / kRecipeFile, error);
    if (error) last_use = fs::last_write_time(entry.path() / kSealFile, error);
    if (!error && last_use < oldest && from_hex(entry.path().filename().native())) {
      fs::remove_all(entry, error);
    }
  }
}

bool has_text(const fs::path& file, const std::string& text) {
  std::error_code error;
  return fs::file_size(file, error) == text.size() && read_file(file, text.size()) == text;
}

std::uint64_t checksum_in_pieces(const fs::path& path) {
  const File file = File::open(path);
  std::string piece(64 * kKiB, '\0');
  std::uint64_t checksum = 0;
  while (const std::size_t size = file.read(piece))
    checksum = scramble(checksum + hash_bytes({piece.data(), size}));
  return checksum;
}

/// A line for everything in the entry, so that a file which was added, removed, changed or made
/// unreadable gives another seal.
std::string seal_of(const fs::path& entry) {
  std::set<std::string> lines;
  for (const fs::directory_entry& item : fs::recursive_directory_iterator(entry)) {
    const std::string name = item.path().lexically_relative(entry);
    if (name == kSealFile) continue;
    const fs::file_status status = item.symlink_status();
    lines.insert(fmt::format("{} {} {:o} {}\n", name, static_cast<int>(status.type()),
                             static_cast<int>(status.permissions()),
                             to_hex(fs::is_regular_file(status) ? checksum_in_pieces(item) : 0)));
  }
  return fmt::to_string(fmt::join(lines, ""));
}

}  // namespace

BuildCache::BuildCache(const fs::path& folder)
    : folder_(folder.empty() ? users_cache_folder() : folder) {
  if (!can_be_written(folder_)) {
    if (!folder.empty()) throw UsageError("{}: cannot keep builds here", folder.string());
    folder_ = temporary_.emplace().path();
  }
  folder_ = fs::canonical(folder_);
  remove_stale_builds(folder_);
}

/// The whole recipe is compared, so a hash collision cannot hand out another's program.
bool BuildCache::holds(const fs::path& entry, const std::string& recipe) const try {
  if (!has_text(entry / kRecipeFile, recipe)) return false;
  std::unique_lock lock(noting_);
  if (sound_entries_.contains(entry)) return true;
  lock.unlock();
  if (!has_text(entry / kSealFile, seal_of(entry))) return false;
  lock.lock();
  sound_entries_.insert(entry);
  return true;
} catch (const std::runtime_error&) {
  return false;  // What cannot be read is as good as damaged.
}

/// A damaged entry is skipped, and is removed only when it is stale. Another process may have just
/// found the same damage and rebuilt it, and replacing it would take away the program that it runs.
BuildCache::Slot BuildCache::slot_for(const std::string& recipe) const {
  for (std::uint64_t number = hash_bytes(recipe);; ++number) {
    const fs::path entry = folder_ / to_hex(number);
    if (!fs::exists(fs::symlink_status(entry))) return {entry, false};
    if (holds(entry, recipe)) return {entry, true};
  }
}

std::optional<fs::path> BuildCache::find(const std::string& recipe) const {
  const auto [entry, is_filled] = slot_for(recipe);
  if (!is_filled) return std::nullopt;
  utimensat(AT_FDCWD, (entry / kRecipeFile).c_str(), nullptr, 0);
  return entry / kBuiltFolder;
}

fs::path BuildCache::find_or_build(const std::string& recipe,
                                   const std::function<void(const fs::path&)>& build) const {
  if (const std::optional<fs::path> built = find(recipe)) return *built;
  const ScratchFolder draft(folder_);
  create_folders(draft / kBuiltFolder);
  build(draft / kBuiltFolder);
  // Nothing needs to be flushed to the disk: an entry that a crash cuts short fails its seal.
  write_new_file(draft / kRecipeFile, recipe);
  write_new_file(draft / kSealFile, seal_of(draft.path()));
  while (true) {
    // If another thread or process was faster, its build is as good as ours.
    const auto [entry, is_filled] = slot_for(recipe);
    if (is_filled || rename(draft.path().c_str(), entry.c_str()) == 0) return entry / kBuiltFolder;
    if (errno != EEXIST && errno != ENOTEMPTY) throw_file_error("create", entry, errno);
  }
}

std::vector<std::string> BuildCache::recall_or_make(
    const std::string& recipe, const std::function<std::vector<std::string>()>& make) const {
  constexpr std::size_t kLargestResult = 4096 * kMiB;
  const auto write = [&](const fs::path& folder) {
    const File file = File::open(folder / "texts", O_WRONLY | O_CREAT | O_EXCL);
    for (const std::string& text : make()) file.write(fmt::format("{}\n{}", text.size(), text));
  };
  const std::string bytes = read_file(find_or_build(recipe, write) / "texts", kLargestResult);
  std::vector<std::string> texts;
  for (std::string_view rest = bytes; !rest.empty(); rest.remove_prefix(texts.back().size())) {
    const std::optional<std::size_t> size = parse_number<std::size_t>(take_line(rest));
    texts.emplace_back(rest.substr(0, size.value_or(rest.size())));
  }
  return texts;
}

}  // namespace gridjudge
