#pragma once

#include "dataset/dataset.hpp"

namespace gridjudge {

/// The cases of a Kattis package. Its tools refuse an input that is there twice.
struct CaseChoice {
  std::vector<NamedCase> samples;
  std::vector<bool> is_secret;  ///< For each of the dataset's cases.
  /// The package's wrong solutions that are named after a fault which none of these cases catches.
  /// The format's tools would refuse a package that held one.
  std::vector<std::string> uncaught;
};

/// Chooses the `samples`, and the first copy of every other input. `files` are the package's other
/// files. All of the dataset's cases must be valid.
CaseChoice choose_cases(const Dataset& dataset, std::vector<NamedCase> samples,
                        const FileTexts& files);

}  // namespace gridjudge
