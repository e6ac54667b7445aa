#pragma once

#include "core/files/folder_draft.hpp"

namespace gridjudge {

/// An export that is written aside, and moved into place only when it is complete. It lists its
/// files in kListing, so that a later export can replace exactly those.
class ExportDraft {
 public:
  static constexpr std::string_view kListing = "gridjudge-export.txt";

  /// It is a UsageError if `folder` holds an export and `force` is false, or holds somebody else's
  /// file that would be taken for a case or has a name of `to_come`.
  ExportDraft(const fs::path& folder, const FolderKind::Names& to_come, bool force);

  void add(const std::string& name, std::string_view bytes);
  void commit();

 private:
  FolderDraft draft_;
  std::string listing_;
};

}  // namespace gridjudge
