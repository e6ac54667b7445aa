#pragma once

// The packages that are compiled into the program: the library, which is datasets/library, and the
// one that `init` writes.

#include "core/files/scratch_folder.hpp"
#include "core/system/lazy.hpp"
#include "native/registry.hpp"
#include "package/package.hpp"

namespace gridjudge {

/// A package of the library. Its settings and cases are read from memory and are trusted, since
/// the project's tests verify them. Only unpacked() writes to a disk. Thread-safe.
class LibraryPackage final : public PackageContents {
 public:
  explicit LibraryPackage(std::string id);

  const std::string& id() const { return id_; }
  Metadata metadata() const;
  /// Null unless the package names some.
  const NativeParts* native_parts() const;
  /// The package in a temporary folder, which lasts as long as this object.
  const Package& unpacked() const { return *unpacked_; }

  const std::vector<NamedCase>& samples() const override { return *samples_; }
  const std::vector<NamedCase>& own_cases() const override { return *cases_; }

 private:
  std::vector<NamedCase> read_cases(bool only_samples) const;

  std::string id_;
  std::string folder_;  ///< From the project's root, with a final slash.
  Lazy<std::vector<NamedCase>> samples_;
  Lazy<std::vector<NamedCase>> cases_;
  std::optional<ScratchFolder> scratch_;
  Lazy<Package> unpacked_;
};

/// The ids of the library's problems, in the order of their spelling.
const Words& library_ids();
/// The id of the library's problem with this id, or with native parts of this name.
std::optional<std::string> library_id_of(std::string_view name);

FileTexts starter_files();

}  // namespace gridjudge
