#pragma once

// What goes along when a package's secret cases are swapped for others, in a dataset or an export.

#include "core/files/file.hpp"
#include "core/system/child_process.hpp"

namespace gridjudge {

/// The package's settings, programs and statement. More than 128 MiB of them is a UsageError.
FileTexts files_beside_data(const fs::path& package);

struct PackageCopy {
  /// Those files, and as many of the format's other files as there is room for: attachments,
  /// samples and so on. The secret cases are never among them.
  FileTexts files;
  /// What there was no room for, links that lead out of the package, and what the format does not
  /// know. The last may be anything that lay in the package's folder, such as a class's work.
  Words left_behind;

  /// The files as a dataset stores them. A list of what was left behind is added, so that a later
  /// export can name it too. A file that would be taken for a case of the dataset gets ".carried"
  /// after its name.
  FileTexts as_stored() &&;
};

PackageCopy copy_of_package(const fs::path& package);

/// The name that a file had before PackageCopy::as_stored().
std::string name_before_storing(const fs::path& name);

/// The paths from `package` to the files at or below its entry `name`.
std::vector<fs::path> package_files_below(const fs::path& package, const fs::path& name);

}  // namespace gridjudge
