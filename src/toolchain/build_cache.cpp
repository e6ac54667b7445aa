#include "toolchain/build_cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>

#include "core/files/file.hpp"
#include "core/hash.hpp"
#include "core/text/characters.hpp"
#include "core/text/numbers.hpp"

namespace gridjudge {
namespace {

constexpr const char* kRecipeFile = "recipe";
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
    const auto last_use = fs::last_write_time(entry.path() / kRecipeFile, error);
    if (!error && last_use < oldest && from_hex(entry.path().filename().native())) {
      fs::remove_all(entry, error);
    }
  }
}

/// The whole recipe is compared, so a hash collision cannot hand out another's program.
bool holds(const fs::path& entry, const std::string& recipe) {
  std::error_code error;
  const fs::path file = entry / kRecipeFile;
  return fs::file_size(file, error) == recipe.size() && read_file(file, recipe.size()) == recipe;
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

fs::path BuildCache::entry_for(const std::string& recipe) const {
  std::uint64_t slot = hash_bytes(recipe);
  while (fs::exists(folder_ / to_hex(slot)) && !holds(folder_ / to_hex(slot), recipe)) ++slot;
  return folder_ / to_hex(slot);
}

std::optional<fs::path> BuildCache::find(const std::string& recipe) const {
  const fs::path entry = entry_for(recipe);
  if (!holds(entry, recipe)) return std::nullopt;
  utimensat(AT_FDCWD, (entry / kRecipeFile).c_str(), nullptr, 0);
  return entry / kBuiltFolder;
}

fs::path BuildCache::find_or_build(const std::string& recipe,
                                   const std::function<void(const fs::path&)>& build) const {
  if (const std::optional<fs::path> built = find(recipe)) return *built;
  const fs::path entry = entry_for(recipe);
  const ScratchFolder draft(folder_);
  create_folders(draft / kBuiltFolder);
  build(draft / kBuiltFolder);
  write_new_file(draft / kRecipeFile, recipe);
  // If another thread or process was faster, its build is as good as ours.
  if (rename(draft.path().c_str(), entry.c_str()) != 0) {
    const int error = errno;
    if (!holds(entry, recipe)) throw_file_error("create", entry, error);
  }
  return entry / kBuiltFolder;
}

std::vector<std::string> BuildCache::recall_or_make(
    const std::string& recipe, const std::function<std::vector<std::string>()>& make) const {
  constexpr std::size_t kLargestResult = 4096 * kMiB;
  const auto write = [&](const fs::path& folder) {
    const File file = File::open(folder / "texts", O_WRONLY | O_CREAT | O_EXCL);
    for (const std::string& text : make()) file.write(fmt::format("{}\n{}", text.size(), text));
    file.sync();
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
