#pragma once

#include <functional>
#include <unordered_set>
#include <vector>

#include "core/files/scratch_folder.hpp"

namespace gridjudge {

/// While a folder holds a file of this name, a commit into it is unfinished.
inline constexpr std::string_view kUnfinishedMark = "gridjudge-unfinished.txt";

/// Says when a new output may replace a file in its folder. One guard is for files that gridjudge
/// wrote, and the other is for anybody else's.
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

/// Describes one kind of output folder, such as a dataset or an export, so that a FolderDraft can
/// tell which files it may replace. Names are paths from the folder.
struct FolderKind {
  using Names = std::unordered_set<std::string>;

  OverwriteRule rule;
  std::string_view if_a_file;  ///< What to tell the user if the folder is a file.
  /// The files that an earlier call wrote, according to the manifest or listing that it left.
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
  /// If two drafts commit into one folder they take turns, so their files are never mixed.
  void commit();

 private:
  fs::path folder_;
  FolderKind kind_;
  bool force_;
  ScratchFolder scratch_;
  fs::path staging_;
};

}  // namespace gridjudge
