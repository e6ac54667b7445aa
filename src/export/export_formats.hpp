#pragma once

#include <map>
#include <string>

#include "problem/problem.hpp"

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

}  // namespace gridjudge
