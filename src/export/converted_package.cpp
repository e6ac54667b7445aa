#include <algorithm>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "export/conversion.hpp"
#include "export/yaml_writer.hpp"
#include "package/package_files.hpp"

namespace gridjudge {
namespace {

/// The legacy format has no constants, so their values go into the programs that name them.
void fill_constants_into_programs(Conversion& conversion) {
  for (auto& [name, text] : conversion.source) {
    const std::string top = *fs::path(name).begin();
    if (top.find("validator") != top.npos || top.ends_with("_visualizer") ||
        is_among(top, {"submissions", "generators"}))
      conversion.package.metadata.fill_in_constants(text);
  }
}

void convert_validators(Conversion& conversion) {
  for (auto& [name, text] : conversion.take({"input_validators/", "input_format_validators/"}))
    conversion.place(name, "input_validators" + name.substr(name.find('/')), std::move(text));

  const Package& package = conversion.package;
  fs::path validator = package.output_validator.lexically_relative(package.folder);
  if (package.metadata.is_translated()) validator.replace_extension();  // It has a folder by now.
  const fs::path folder = conversion.to_legacy ? "output_validators/validator" : "output_validator";
  for (auto& [name, text] : conversion.take({"output_validator/", "output_validators/"})) {
    if (package.output_validator.empty()) {
      // The validator is unused, but in 2025-09 its mere presence would make it judge.
      conversion.leave_out(name, "problem.yaml lacks 'validation: custom'");
      continue;
    }
    // A validator that is one file comes into the folder together with the headers beside it.
    const bool is_inside = name != validator && is_within(name, validator);
    const fs::path within =
        is_inside ? fs::path(name).lexically_relative(validator) : fs::path(name).filename();
    conversion.place(name, folder / within, std::move(text));
  }
}

/// The legacy format lets a failing example fail in other ways on other cases.
std::string legacy_rules_for_examples(const Package& package) {
  YAML::Node rules(YAML::NodeType::Map);
  const auto permit = [&](const char* folder, const Words& verdicts) {
    if (!package_entries(package.folder / "submissions" / folder).empty())
      rules[folder]["permitted"] = yaml_list(verdicts);
  };
  permit("time_limit_exceeded", {"AC", "WA", "TLE"});
  permit("run_time_error", {"AC", "WA", "TLE", "RTE"});
  return rules.size() > 0 ? yaml_file(rules) : "";
}

bool has_rules_for_some_cases(const Package& package) {
  return std::ranges::any_of(
      read_examples(package.folder, package.metadata), [](const Example& example) {
        return std::ranges::any_of(example.expectations,
                                   [](const Expectation& rule) { return !rule.cases.empty(); });
      });
}

void convert_rules_for_examples(Conversion& conversion) {
  const std::string name = "submissions/submissions.yaml";
  const Package& package = conversion.package;
  if (conversion.to_legacy || package.metadata.is_legacy()) {
    if (conversion.source.erase(name) > 0)
      conversion.leave_out(name, "the legacy format ignores it");
    const std::string rules = conversion.to_legacy ? "" : legacy_rules_for_examples(package);
    if (!rules.empty()) conversion.result.files[name] = rules;
  } else if (has_rules_for_some_cases(package)) {
    conversion.result.warnings.push_back(
        name + " has rules for some cases by their old names; the export names its cases anew");
  }
}

/// The rest has the same place in both versions, or one that a legacy judge does not look at.
void keep_the_rest(Conversion& conversion) {
  for (auto& [name, text] : std::exchange(conversion.source, {})) {
    if (conversion.to_legacy && name.starts_with("attachments/templates/")) {
      conversion.find_no_place_for(name);
    } else {
      conversion.place(name, name, std::move(text));
    }
  }
}

void write_warnings(Conversion& conversion) {
  Words& warnings = conversion.result.warnings;
  for (const auto& [reason, names] : conversion.left_out_by_reason)
    warnings.push_back(fmt::format("left out {}: {}", list_some(names), reason));
  if (conversion.result.files.contains("generators/generators.yaml")) {
    warnings.emplace_back(
        "generators/generators.yaml still describes the package's own cases, not the exported "
        "ones");
  }
  Words misnamed;
  for (const auto& file : conversion.result.files) {
    if (!is_named_for_kattis(file.first)) misnamed.push_back(file.first);
  }
  if (!misnamed.empty())
    warnings.push_back(fmt::format("rename {}, as {}", list_some(misnamed), kKattisNamingRule));
}

}  // namespace

FileTexts Conversion::take(std::initializer_list<std::string_view> folders) {
  FileTexts taken;
  for (const std::string_view folder : folders) {
    auto file = source.lower_bound(std::string(folder));
    while (file != source.end() && file->first.starts_with(folder))
      taken.insert(source.extract(file++));
  }
  return taken;
}

ConvertedPackage converted_package(const Package& package, const Problem& problem,
                                   const Dataset& dataset, bool to_legacy) {
  if (package.metadata.is_scoring)
    refuse_feature(package.folder.native(), "an export of a scoring problem");
  PackageCopy copy = copy_of_package(package.folder);
  Conversion conversion{package, problem, to_legacy, std::move(copy.files)};
  for (std::string& name : copy.left_behind)
    conversion.leave_out(std::move(name),
                         "it is no part of the format, lies outside the package, or is too large");

  if (package.metadata.is_translated()) adapt_foreign_programs(conversion);
  if (to_legacy) fill_constants_into_programs(conversion);
  const Words validator_flags = convert_data(conversion, dataset);
  convert_settings(conversion, convert_statements(conversion), validator_flags);
  convert_validators(conversion);
  convert_rules_for_examples(conversion);
  keep_the_rest(conversion);
  write_warnings(conversion);
  return std::move(conversion.result);
}

}  // namespace gridjudge
