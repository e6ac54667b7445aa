#pragma once

#include "dataset/dataset.hpp"
#include "package/examples.hpp"
#include "package/test_data.hpp"

namespace gridjudge {

/// A Kattis problem package, as its files describe it.
struct Package {
  fs::path folder;
  Metadata metadata;
  Words case_names;  ///< Below data/, in dataset order.
  TestData data;
  fs::path output_validator;  ///< Empty for the default one.
  /// Each makes new cases, given a seed after its arguments. Of a Kattis package they are all that
  /// lies in generators/, where only those in a known language are programs.
  std::vector<GeneratorCall> generators;
  UnmadeCases unmade_cases;  ///< They are not among `case_names`.
  std::vector<std::string> warnings;

  fs::path case_file(const std::string& name, const char* extension) const {
    return folder / "data" / (name + extension);
  }
};

/// Throws a UsageError that names any feature which the package asks for and we lack, and anything
/// that could be read in two ways.
Package read_package(const fs::path& folder);

/// How a case that is not the package's own is judged: as one in data/secret, without a score.
CaseSettings settings_of_new_case(const Package& package);

/// The package as it would be with the dataset's cases for its own, and without groups.
Package with_other_cases(Package package, const Dataset& dataset);

/// The package whose data/ is or holds `folder`, or nothing.
fs::path package_around(const fs::path& folder);

}  // namespace gridjudge
