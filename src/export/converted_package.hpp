#pragma once

#include "package/package.hpp"

namespace gridjudge {

/// All of a package in one version of the format, but for the cases that the dataset gives it.
struct ConvertedPackage {
  FileTexts files;
  std::vector<NamedCase> samples;
  /// The files that go with a case, such as a hint or a picture, by their extensions.
  /// The key is the case's path in the export, such as "data/sample/sample-1".
  std::map<std::string, FileTexts> case_files;
  /// They name all that could not be carried over.
  std::vector<std::string> warnings;
};

/// Converts to the legacy format or to 2025-09. What would change a verdict if it were left out is
/// a UsageError: a scoring problem, as new cases have no place in its groups, and arguments that
/// differ from case to case.
ConvertedPackage converted_package(const Package& package, const Problem& problem,
                                   const Dataset& dataset, bool to_legacy);

}  // namespace gridjudge
