#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/files/scratch_folder.hpp"

namespace gridjudge {

/// Built programs, one folder each, found by what they were built from. Several processes may
/// share a cache. A build that goes unused for a week is removed.
///
/// Each entry is sealed with the checksums of its files. One that is no longer as it was written is
/// passed over, and made again in another folder.
class BuildCache {
 public:
  /// Without a `folder` it is gridjudge's own in the user's cache folder, or a temporary one if
  /// the user has none that can be written.
  explicit BuildCache(const fs::path& folder);

  const fs::path& folder() const { return folder_; }

  /// The folder that was built from `recipe`.
  std::optional<fs::path> find(const std::string& recipe) const;
  /// If there is none, `build` fills a new one.
  fs::path find_or_build(const std::string& recipe,
                         const std::function<void(const fs::path&)>& build) const;

  /// The same for the result of any long work, as a list of texts.
  std::vector<std::string> recall_or_make(
      const std::string& recipe, const std::function<std::vector<std::string>()>& make) const;

 private:
  /// The folder of a sound entry for a recipe, or else a free name for one.
  struct Slot {
    fs::path entry;
    bool is_filled;
  };

  Slot slot_for(const std::string& recipe) const;
  bool holds(const fs::path& entry, const std::string& recipe) const;

  std::optional<ScratchFolder> temporary_;
  fs::path folder_;
  /// A seal is checked only once, as a precompiled header is large and wanted for many builds.
  mutable std::set<fs::path> sound_entries_;
  mutable std::mutex noting_;
};

}  // namespace gridjudge
