#include "core/files/stand_ins.hpp"

#include <list>
#include <map>
#include <mutex>

#include "core/files/scratch_folder.hpp"
#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

struct StandIns {
  std::mutex noting;
  std::list<ScratchFolder> folders;
  /// In descending order, so that a path comes before any other with which it starts.
  std::map<std::string, std::string, std::greater<>> originals;
};

StandIns& stand_ins() {
  static StandIns all;
  return all;
}

}  // namespace

fs::path lasting_scratch_folder(const fs::path& name) {
  const std::lock_guard lock(stand_ins().noting);
  fs::path folder = fs::canonical(stand_ins().folders.emplace_back().path()) / name;
  create_folders(folder);
  return folder;
}

void note_stand_in(const fs::path& path, const fs::path& original) {
  std::string shown = with_original_paths(original.native());
  while (shown.size() > 1 && shown.ends_with('/')) shown.pop_back();
  const std::lock_guard lock(stand_ins().noting);
  stand_ins().originals[path] = std::move(shown);
}

bool has_stand_ins() {
  const std::lock_guard lock(stand_ins().noting);
  return !stand_ins().originals.empty();
}

std::string with_original_paths(std::string_view text) {
  std::string shown(text);
  if (text.find('/') == text.npos) return shown;
  const std::lock_guard lock(stand_ins().noting);
  for (const auto& [path, original] : stand_ins().originals) {
    if (shown.find(path) != shown.npos) shown = with_each_replaced(shown, path, original);
  }
  return shown;
}

}  // namespace gridjudge
