#pragma once

#include <functional>
#include <unordered_set>
#include <vector>

#include "core/files/scratch_folder.hpp"

namespace gridjudge {

/// While a folder holds a file of this name, a commit into it is unfinished.
inline constexpr std::string_view kUnfinishedMark = "gridjudge-unfinished.txt";

/// When a folder of output may replace a file: one that gridjudge wrote, and anybody else's.
struct OverwriteRule {
  enum class When { with_force, never };
  struct Guard {
    When when;
    std::string_view refusal;  ///< What to tell the user, after the path.
  };

  Guard ours;
  Guard foreign;

  /// Throws a UsageError unless what is at `path` may go.
  void check(const fs::path& path, bool is_ours, bool force) const;
};

/// How to tell what a folder holds of one kind of output. Names are paths from the folder.
struct FolderKind {
  using Names = std::unordered_set<std::string>;

  OverwriteRule rule;
  std::string_view if_a_file;  ///< What to tell the user if the folder is a file.
  /// The files that an earlier call wrote, by its own account.
  std::function<Names()> written_earlier;
  /// The files that a new output would replace, or be mixed up with.
  std::function<std::vector<std::string>(const Names& ours)> in_the_way;
};

/// The lines of a file that lists others, and its own name. Nothing if it does not exist.
FolderKind::Names names_listed_in(const fs::path& listing);

/// Files for a folder, written out of sight. A new folder appears in one rename. In a folder that
/// exists, and may hold other things, files move one by one under kUnfinishedMark, which lists
/// them.
class FolderDraft {
 public:
  /// A file in the way that the rule protects is a UsageError. commit() removes the others.
  FolderDraft(const fs::path& folder, FolderKind kind, bool force);

  const fs::path& path() const { return staging_; }
  /// Of two that commit into one folder, the later finds all of the earlier's files in its way.
  void commit();

 private:
  fs::path folder_;
  FolderKind kind_;
  bool force_;
  ScratchFolder scratch_;
  fs::path staging_;
};

}  // namespace gridjudge
