#pragma once

#include <optional>

#include "package/origin.hpp"
#include "source/language.hpp"

namespace gridjudge {

/// What a testcase.ac folder or a Polygon package holds. Its paths lead to the user's files.
struct ForeignPackage {
  struct Solution {
    fs::path source;
    std::string_view folder;  ///< The folder of submissions/ that stands for its verdict.
    bool is_main = false;
  };
  struct Case {
    std::string name;
    bool is_sample = false;
    fs::path input;                     ///< Empty if `call` makes it, or if there is no input.
    fs::path answer;                    ///< Empty if none is stored.
    std::optional<GeneratorCall> call;  ///< Set if the input is not stored.
  };

  Origin origin;
  fs::path folder;
  std::string title;
  std::optional<double> time_seconds;
  std::optional<std::uint64_t> memory_mb;

  std::vector<fs::path> validators;
  fs::path checker;
  std::vector<Solution> solutions;
  std::vector<GeneratorCall> generators;
  std::vector<fs::path> headers;  ///< For the validators, the checker and the generators.
  /// The format's own word for a program's language, where it gives one.
  std::map<fs::path, std::string> language_tags;

  std::vector<Case> cases;
  /// Why it can serve only as a problem: the error for a call that takes it as a dataset.
  std::string why_no_dataset;
  Words warnings;
};

/// True if the folder has a solution or the settings of testcase.ac.
bool looks_like_testcase_ac(const fs::path& folder);
ForeignPackage read_testcase_ac(const fs::path& folder);

bool looks_like_polygon(const fs::path& folder);
ForeignPackage read_polygon(const fs::path& folder);

/// The folder in the zip that holds problem.xml, with its slash, if there is one.
std::optional<std::string> polygon_folder_in(const fs::path& zip);
/// Unpacks that folder, less the programs that were built for Windows.
void unpack_polygon(const fs::path& zip, std::string_view inner_folder, const fs::path& folder);

/// Fills the empty `folder` with the package in the Kattis layout, and notes each file as a
/// stand-in. Programs in other `languages` are left out, which may add to `why_no_dataset`.
void write_in_kattis_layout(ForeignPackage& package, const Languages& languages,
                            const fs::path& folder);

}  // namespace gridjudge
