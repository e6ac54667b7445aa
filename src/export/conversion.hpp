#pragma once

#include "package/package.hpp"
#include "package/yaml.hpp"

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

/// The work of converted_package(). Each of the steps below takes the files that it knows out of
/// `source`, and puts what they become in `result`.
struct Conversion {
  const Package& package;
  const Problem& problem;
  bool to_legacy;
  FileTexts source;
  ConvertedPackage result;
  std::map<std::string, Words> left_out_by_reason;

  void leave_out(std::string what, const std::string& reason) {
    left_out_by_reason[reason].push_back(std::move(what));
  }
  /// For what the chosen version of the format cannot express.
  void find_no_place_for(std::string what) {
    leave_out(std::move(what),
              fmt::format("the {} format has no place for that", to_legacy ? "legacy" : "2025-09"));
  }
  /// Of two files that come to one place, the second is left out.
  void place(const std::string& old_name, const std::string& new_name, std::string&& text) {
    if (!result.files.try_emplace(new_name, std::move(text)).second)
      leave_out(old_name, "another file has that place");
  }
  /// Takes the files below these folders out of `source`.
  FileTexts take(std::initializer_list<std::string_view> folders);
};

/// The problem's name by language code.
using ProblemNames = std::map<std::string, std::string>;

/// For a package of another format. It leaves its validators in `source`, as Kattis has them.
void adapt_foreign_programs(Conversion& conversion);

/// Returns the names that problem.yaml and the statements give the problem.
ProblemNames convert_statements(Conversion& conversion);

/// Converts all that lies in data/ beside the inputs and answers. Returns the flags of the output
/// validator that a legacy problem.yaml must hold.
Words convert_data(Conversion& conversion, const Dataset& dataset);

/// Writes problem.yaml and domjudge-problem.ini.
void convert_settings(Conversion& conversion, const ProblemNames& names,
                      const Words& validator_flags);

}  // namespace gridjudge
