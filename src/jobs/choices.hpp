#pragma once

#include "dataset/dataset.hpp"
#include "package/open/judge_choice.hpp"

namespace gridjudge {
class PackageProblem;
}

namespace gridjudge::jobs {

/// A problem, with the package that keeps it alive if it is one. It may be none at all.
struct OpenProblem {
  OpenProblem(const Problem* built_in = nullptr) : problem(built_in) {}
  OpenProblem(const Problem& built_in) : problem(&built_in) {}
  OpenProblem(std::shared_ptr<PackageProblem> opened);

  const Problem& operator*() const { return *problem; }
  const Problem* operator->() const { return problem; }

  const Problem* problem;
  std::shared_ptr<PackageProblem> package;
};

/// The ids and slugs of the built-in problems, and the ids of the library.
std::vector<std::string> problem_names();

/// A name wins over a folder of that name, which is taken for a package.
OpenProblem open_problem(const std::string& name_or_path, const JudgeChoice& judging);

struct OpenDataset {
  OpenProblem problem;
  Dataset dataset;
};

struct DatasetChoice {
  fs::path folder;
  const Problem* problem = nullptr;  ///< Either is needed where the dataset does not know its own.
  std::string problem_name;
  JudgeChoice judging;  ///< For a package's programs.

  bool names_problem() const { return problem != nullptr || !problem_name.empty(); }
  /// The one that was named; or else the package that the dataset was made from.
  OpenProblem open_problem() const;
  /// Its cases are checked against that problem, or against the package that it is.
  OpenDataset open() const;
};

/// The folder as a package, under the folder's name.
OpenProblem open_package(const fs::path& folder, const JudgeChoice& judging);

}  // namespace gridjudge::jobs
