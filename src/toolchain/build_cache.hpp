#pragma once

#include <functional>
#include <optional>

#include "core/files/scratch_folder.hpp"

namespace gridjudge {

/// Built programs, one folder each, found by what they were built from. Several processes may
/// share a cache. A build that goes unused for a week is removed.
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
  fs::path entry_for(const std::string& recipe) const;

  std::optional<ScratchFolder> temporary_;
  fs::path folder_;
};

}  // namespace gridjudge
