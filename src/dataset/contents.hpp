#pragma once

#include "dataset/case_files.hpp"
#include "dataset/manifest.hpp"
#include "problem/problem.hpp"

namespace gridjudge {

inline constexpr std::string_view kInputsFile = "inputs.txt";
inline constexpr std::string_view kAnswersFile = "answers.txt";

/// What a folder holds, before any case is read or paired with its answer.
struct DatasetContents {
  std::optional<Manifest> manifest;
  Layout layout = Layout::files;
  std::vector<CaseFiles> files;  ///< Of the files layout.
  /// A sentence about files that look like cases and are no part of the dataset, or nothing.
  std::string left_out;
};

/// `problem` may be null. One that contradicts the manifest is a UsageError, as
/// is a folder whose layout is in doubt or whose writing was interrupted.
DatasetContents inspect_dataset(const fs::path& folder, const Problem* problem);

}  // namespace gridjudge
