#include "package/package.hpp"

#include <algorithm>

#include "package/open/programs.hpp"
#include "package/yaml.hpp"

namespace gridjudge {
namespace {

bool has_entries(const fs::path& folder) { return !package_entries(folder).empty(); }

void refuse_what_we_lack(const Package& package) {
  const auto refuse_folder = [&](const char* name, std::string_view feature) {
    const fs::path folder = package.folder / name;
    if (has_entries(folder)) refuse_feature(folder.native(), feature);
  };
  refuse_folder("graders", "a custom grader");
  refuse_folder("static_validator", "a static validator");
  for (const fs::path& language : package_entries(package.folder / "include")) {
    if (has_entries(language))
      refuse_feature(language.native(), "files to include in each submission");
  }
}

/// The one program in a folder of programs.
fs::path only_program_in(const fs::path& folder) {
  std::vector<fs::path> programs = package_entries(folder);
  std::erase_if(programs, lies_beside_programs);
  if (programs.size() > 1) refuse_feature(folder.native(), "several output validators");
  return programs.empty() ? "" : programs[0];
}

/// Each version has its own name for the folder, and packages that were converted mix them up.
void find_output_validator(Package& package) {
  const Metadata& metadata = package.metadata;
  const fs::path old_folder = package.folder / "output_validators";
  const fs::path new_folder = package.folder / "output_validator";
  if (metadata.is_legacy() && !metadata.has_own_validator) {
    for (const fs::path& folder : {old_folder, new_folder}) {
      if (!has_entries(folder)) continue;
      package.warnings.push_back(fmt::format(
          "{} is not used, as problem.yaml lacks 'validation: custom'", folder.string()));
    }
    return;
  }
  if (has_entries(old_folder) && has_entries(new_folder)) {
    throw UsageError("{}: there are both output_validator/ and output_validators/; remove one",
                     package.folder.string());
  }
  const std::vector<fs::path> parts = package_entries(new_folder);
  package.output_validator = parts.size() == 1 && fs::is_directory(parts[0]) ? parts[0]
                             : parts.empty() ? only_program_in(old_folder)
                                             : new_folder;
  const bool is_needed = metadata.has_own_validator || metadata.protocol.needs_program();
  if (!is_needed || !package.output_validator.empty()) return;
  throw UsageError("{}: problem.yaml calls for an output validator, but there is none here",
                   (metadata.is_legacy() ? old_folder : new_folder).string());
}

void warn_of_stray_cases(Package& package) {
  const Words known{"sample",         "secret",         "invalid_input",
                    "invalid_answer", "invalid_output", "valid_output"};
  for (const fs::path& entry : package_entries(package.folder / "data")) {
    if (std::ranges::count(known, entry.filename().string()) > 0) continue;
    if (entry.extension() != ".in" && !has_entries(entry)) continue;
    package.warnings.push_back(fmt::format(
        "{} is not read, as a package's cases are in data/sample and data/secret", entry.string()));
  }
}

void find_generators(Package& package) {
  const fs::path folder = package.folder / "generators";
  if (!package.metadata.is_translated()) {
    for (fs::path& entry : visible_entries(folder))
      package.generators.push_back({std::move(entry)});
    return;
  }
  const auto call_in = [&](const YamlField& field) {
    const Words words = field.words();
    if (words.empty() || words[0].find('/') != std::string::npos)
      field.reject("a program in generators/ and its arguments");
    return GeneratorCall{folder / words[0], {words.begin() + 1, words.end()}};
  };
  for (const YamlField& call : YamlField::read(package.folder / kOriginFile)["generators"].items())
    package.generators.push_back(call_in(call));
  for (const auto& [name, call] : YamlField::read(package.folder / kUnmadeCasesFile).entries())
    package.unmade_cases[name] = call_in(call);
}

}  // namespace

Package read_package(const fs::path& folder) {
  Package package{folder, read_metadata(folder)};
  package.warnings = package.metadata.warnings;
  refuse_what_we_lack(package);
  find_output_validator(package);
  find_generators(package);
  warn_of_stray_cases(package);
  for (const CaseFiles& files :
       holds_package(folder) ? list_case_files(folder).cases : std::vector<CaseFiles>()) {
    if (files.has_input)
      package.case_names.push_back(fs::path(files.name).lexically_relative("data"));
  }
  if (!package.case_names.empty())
    package.data = read_test_data(folder, package.metadata, package.case_names);
  return package;
}

CaseSettings settings_of_new_case(const Package& package) {
  return read_secret_settings(package.folder, package.metadata);
}

Package with_other_cases(Package package, const Dataset& dataset) {
  package.case_names.clear();
  for (const CaseFiles& files : dataset.files())
    package.case_names.push_back("secret/" + files.name);
  package.data = {.cases = std::vector(dataset.files().size(), settings_of_new_case(package))};
  package.metadata.is_scoring = false;
  return package;
}

fs::path package_around(const fs::path& folder) {
  for (fs::path part = fs::weakly_canonical(fs::absolute(folder)); part.has_relative_path();
       part = part.parent_path()) {
    std::error_code unreadable;
    if (part.filename() == "data" && fs::exists(part.parent_path() / "problem.yaml", unreadable))
      return part.parent_path();
  }
  return {};
}

}  // namespace gridjudge
