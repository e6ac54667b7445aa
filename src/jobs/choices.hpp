#pragma once

#include "dataset/dataset.hpp"
#include "package/open/open_problem.hpp"

namespace gridjudge::jobs {

struct OpenDataset {
  SharedProblem problem;  ///< Null if neither the dataset nor the user names one.
  Dataset dataset;
};

/// A dataset as the user names it.
struct DatasetChoice {
  fs::path folder;
  std::string problem_name;  ///< Needed only where the dataset does not know its problem.
  JudgeChoice judging;

  /// The folder itself, or a new translation if it is a package of another format than Kattis's.
  fs::path folder_of_cases() const;
  /// The problem that the user named, or else the one that the manifest does, or else null.
  SharedProblem open_problem() const;
  /// The cases are checked against that problem. Without one, a folder that is a package is
  /// checked against itself.
  OpenDataset open() const;
  /// For a command that needs only the stored answers. Cases that are as gridjudge made them are
  /// not checked again where that would take the tools for the language of a package's solution.
  OpenDataset open_for_grading() const;
};

}  // namespace gridjudge::jobs
