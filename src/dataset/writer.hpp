#pragma once

#include "core/files/folder_draft.hpp"
#include "dataset/manifest.hpp"
#include "problem/problem.hpp"

namespace gridjudge {

/// The most cases that are written in the files layout.
inline constexpr std::uint64_t kMostCaseFiles = 1'000'000;

/// A dataset in the making. Its files are written out of sight and appear together on commit().
class DatasetDraft {
 public:
  /// Refuses a folder that holds a dataset, unless `force`; even then only files that the old
  /// manifest accounts for are replaced or removed.
  DatasetDraft(const Problem& problem, const fs::path& folder, bool force);

  /// Where to write the files.
  const fs::path& path() const { return draft_.path(); }
  /// Adds NAME.in and NAME.ans. Thread-safe.
  void add_case(const NamedCase& test) const;
  /// Adds the manifest and any files that the dataset carries of its package, and puts all in
  /// place.
  void commit(Manifest manifest);

 private:
  const Problem& problem_;
  FileTexts carried_;
  FolderDraft draft_;
};

/// Case `index` of `count` as a zero-padded number from 1.
std::string numbered_name(std::uint64_t index, std::uint64_t count);

/// Commits `cases`, whose names are in natural order, in the files layout. Of the manifest, the
/// caller fills in problem, seed and recipe.
void commit_named_cases(DatasetDraft& draft, Manifest manifest, std::span<const NamedCase> cases);

}  // namespace gridjudge
