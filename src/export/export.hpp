#pragma once

// This module writes a dataset for another judge. To export a package is to copy the problem's own
// package into the wanted version of the format, and to swap its cases for those of the dataset.

#include "batch/run_result.hpp"
#include "dataset/dataset.hpp"
#include "package/open/open_problem.hpp"

namespace gridjudge {

/// How another judge wants its tests laid out.
struct ExportFormat {
  std::string_view name;
  std::string_view cases_folder;
  std::string_view answer_extension;  ///< Empty for a handout, which has no answers.
  /// Where the official samples go. Empty for a format that holds only the dataset's cases.
  std::string_view samples_folder;

  bool is_package() const { return !samples_folder.empty(); }
  bool is_handout() const { return answer_extension.empty(); }
};

/// "kattis", "kattis-2025", "oj" or "handout". Any other name is a UsageError.
const ExportFormat& find_export_format(std::string_view name);

struct ExportResult {
  std::uint64_t cases = 0;
  std::uint64_t samples = 0;
  std::uint64_t repeats = 0;  ///< Cases left out, as each is a sample or equals an earlier case.
  /// The check of the dataset, where its problem is known. If a case failed, nothing was written.
  std::optional<RunResult> check;
  std::vector<std::string> warnings;
};

/// Writes `dataset` to `folder` for another judge, with every case in the strict layout. `opened`
/// is its problem, which only a format that holds nothing but cases can do without.
ExportResult export_dataset(const Dataset& dataset, const OpenProblem* opened,
                            const ExportFormat& format, const fs::path& folder, bool force);

}  // namespace gridjudge
