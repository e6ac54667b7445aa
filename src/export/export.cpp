#include "export/export.hpp"

#include <unordered_set>

#include "batch/run.hpp"
#include "core/hash.hpp"
#include "core/system/progress.hpp"
#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "core/text/encoding.hpp"
#include "dataset/exported_name.hpp"
#include "export/conversion.hpp"
#include "export/export_draft.hpp"
#include "problem/analyst.hpp"

namespace gridjudge {
namespace {

constexpr std::array kExportFormats{
    ExportFormat{"kattis", "data/secret", ".ans", "data/sample"},
    ExportFormat{"kattis-2025", "data/secret", ".ans", "data/sample"},
    ExportFormat{"oj", "test", ".out"}, ExportFormat{"handout"}};

/// The cases of a Kattis package. Its tools refuse an input that is there twice.
struct CaseChoice {
  std::vector<NamedCase> samples;
  std::vector<bool> is_secret;  ///< For each of the dataset's cases.
  /// The package's wrong solutions that are named after a fault which none of these cases catches.
  /// The format's tools would refuse a package that held one.
  std::vector<std::string> uncaught;
};

/// The paths of the wrong solutions that are named after one of the analyst's faults, by the
/// fault's number.
std::map<std::size_t, std::string> named_after_faults(const Analyst* analyst,
                                                      const FileTexts& files) {
  std::map<std::size_t, std::string> paths;
  for (std::size_t fault = 0; analyst != nullptr && fault < analyst->faults().size(); ++fault) {
    std::string path =
        fmt::format("submissions/wrong_answer/{}.cpp", analyst->faults()[fault].name);
    if (files.contains(path)) paths[fault] = std::move(path);
  }
  return paths;
}

/// Chooses the `samples`, and the first copy of every other input. `files` are the package's other
/// files. All of the dataset's cases must be valid.
CaseChoice choose_cases(const Dataset& dataset, std::vector<NamedCase> samples,
                        const FileTexts& files) {
  const Problem& problem = dataset.required_problem();
  // The package that a suite of release 1.0 carries has no samples. They are among its cases.
  const bool takes_samples = samples.empty();
  CaseChoice choice{.samples = std::move(samples)};
  std::map<std::size_t, std::string> uncaught = named_after_faults(problem.parts.analyst, files);
  std::unordered_set<std::uint64_t> seen;
  const auto take = [&](std::string_view input) {
    if (!seen.insert(hash_bytes(input)).second) return false;
    if (uncaught.empty()) return true;
    Checklist asked = problem.analyst().checklist(false);
    for (const auto& entry : uncaught) asked.faults[entry.first] = true;
    const Checklist found = problem.analyst().examine(input, asked);
    std::erase_if(uncaught, [&](const auto& entry) -> bool { return found.faults[entry.first]; });
    return true;
  };

  for (const NamedCase& sample : choice.samples) take(sample.input);
  std::string input;
  dataset.for_each_case([&](const TestCase& test) {
    input = problem.rules.exact_layout(test.input);
    const bool is_new = take(input);
    const bool is_sample = takes_samples && is_sample_name(test.name);
    if (is_new && is_sample) {
      choice.samples.push_back(
          {fmt::format("sample-{}", choice.samples.size() + 1), input, test.answer});
    }
    choice.is_secret.push_back(is_new && !is_sample);
  });
  // A package needs secret data, so of a dataset of nothing but samples the last becomes secret.
  if (std::ranges::count(choice.is_secret, true) == 0) {
    choice.is_secret.back() = true;
    std::erase_if(choice.samples, [&](const NamedCase& sample) { return sample.input == input; });
  }
  for (const auto& entry : uncaught) choice.uncaught.push_back(entry.second);
  return choice;
}

void refuse_folder_inside(const Dataset& dataset, const fs::path& folder) {
  const fs::path way = fs::relative(fs::absolute(folder), dataset.folder());
  if (dataset.layout() == Layout::packed || way == "." || *way.begin() == "..") return;
  throw UsageError("{}: this is inside the dataset, whose cases would double; choose another --out",
                   folder.string());
}

/// Writes cases, and keeps the manifest that makes the export a dataset that needs no --problem.
class CaseWriter {
 public:
  CaseWriter(ExportDraft& draft, const ExportFormat& format, const ConvertedPackage& package)
      : draft_(draft), format_(format), package_(package) {}

  void add(std::string_view folder, const NamedCase& test) {
    const std::string path = fs::path(folder) / test.name;
    draft_.add(path + ".in", test.input);
    if (format_.is_handout()) return;
    draft_.add(path + std::string(format_.answer_extension), test.answer);
    manifest_.checksums.add(manifest_.count++, test.input, test.answer);
    if (!package_.case_files.contains(path)) return;
    for (const auto& [extension, text] : package_.case_files.at(path))
      draft_.add(path + extension, text);
  }

  void add_manifest(const Dataset& source) {
    manifest_.problem = source.required_problem().id;
    draft_.add(std::string(Manifest::kFileName), to_text(manifest_));
  }

 private:
  ExportDraft& draft_;
  const ExportFormat& format_;
  const ConvertedPackage& package_;
  Manifest manifest_{.layout = Layout::files, .recipe = {.profile = "export"}};
};

NamedCase as_exported(const TestCase& test, std::uint64_t total, const Problem* problem) {
  NamedCase exported{exported_name(test.index, total, test.name), test.input, test.answer};
  if (problem == nullptr) return exported;
  exported.input = problem->rules.exact_layout(test.input);
  exported.answer = with_unix_lines(test.answer);
  if (problem->checker.goes_by_tokens())
    exported.answer = as_printed(std::string(trim(exported.answer)));
  return exported;
}

void warn_of_folder_name(const fs::path& folder, std::vector<std::string>& warnings) {
  const std::string name = fs::canonical(folder).filename();
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == name.npos) return;
  warnings.push_back(
      fmt::format("Kattis tools want a folder named in a-z and 0-9 only; rename '{}'", name));
}

FolderKind::Names names_to_come(const ConvertedPackage& contents) {
  FolderKind::Names names;
  for (const auto& file : contents.files) names.insert(file.first);
  for (const auto& [path, files] : contents.case_files) {
    for (const auto& file : files) names.insert(path + file.first);
  }
  return names;
}

/// Empty unless the export takes nothing but the cases from a package.
std::string warning_of_cases_alone(const Dataset& dataset, const OpenProblem* opened,
                                   const ExportFormat& format) {
  if (format.is_handout()) return "";
  const bool is_package = holds_package(dataset.folder());
  if (!format.is_package()) {
    const bool is_ours = dataset.manifest() && !dataset.manifest()->package;
    if (is_ours || (!is_package && (opened == nullptr || opened->problem().is_in_library)))
      return "";
    return "this format holds only cases, so the package's limits, validators, statement and "
           "credits are left out";
  }
  if (!is_package || fs::equivalent(opened->package().folder, dataset.folder())) return "";
  return fmt::format(
      "only the cases of {} are exported; the other files are those of the problem {}",
      dataset.folder().string(), dataset.required_problem().id);
}

}  // namespace

const ExportFormat& find_export_format(std::string_view name) {
  for (const ExportFormat& format : kExportFormats) {
    if (format.name == name) return format;
  }
  throw UsageError("there is no format '{}'; see 'gridjudge export --help'", name);
}

ExportResult export_dataset(const Dataset& dataset, const OpenProblem* opened,
                            const ExportFormat& format, const fs::path& folder, bool force) {
  const bool is_package = format.is_package();
  const Problem* const problem = is_package ? &dataset.required_problem() : dataset.problem();
  refuse_folder_inside(dataset, folder);
  ConvertedPackage contents;
  if (is_package)
    contents = converted_package(opened->package(), *problem, dataset, format.name == "kattis");
  FileTexts& files = contents.files;
  std::vector<std::string>& warnings = contents.warnings;
  warnings.push_back(warning_of_cases_alone(dataset, opened, format));
  ExportDraft draft(folder, names_to_come(contents), force);

  ExportResult result;
  if (problem != nullptr) result.check = run_dataset(dataset, Method::engine);
  if (result.check && result.check->tally.failed > 0) return result;
  const std::uint64_t total = result.check ? result.check->tally.total : dataset.files().size();
  const CaseChoice choice = is_package ? choose_cases(dataset, contents.samples, files)
                                       : CaseChoice{.is_secret = std::vector(total, true)};

  for (const std::string& path : choice.uncaught) files.erase(path);
  for (const auto& [name, text] : files) draft.add(name, text);
  CaseWriter writer(draft, format, contents);
  for (const NamedCase& sample : choice.samples) writer.add(format.samples_folder, sample);
  Progress progress("Exported", total);
  dataset.for_each_case([&](const TestCase& test) {
    progress.advance(1);
    if (!choice.is_secret.at(test.index)) return;
    NamedCase exported = as_exported(test, total, problem);
    if (format.is_handout()) exported.name = exported_name(test.index, total, kHandoutEnding);
    writer.add(format.cases_folder, exported);
    ++result.cases;
  });
  // Only an export of a library problem gets a manifest. With one, a user's package would be given
  // Baekjoon's allowances for slower languages.
  if (problem != nullptr && !format.is_handout() && problem->is_in_library)
    writer.add_manifest(dataset);
  std::erase(warnings, "");
  draft.commit();

  result.samples = choice.samples.size();
  result.repeats = total - result.cases;
  result.warnings = {"the cases were copied without a check; add --problem to check them"};
  if (result.check) result.warnings = result.check->warnings;
  std::ranges::copy(warnings, std::back_inserter(result.warnings));
  if (!choice.uncaught.empty()) {
    result.warnings.push_back(fmt::format(
        "left out {} that these cases do not catch; 'gridjudge audit' names what they miss",
        counted(choice.uncaught.size(), "wrong solution")));
  }
  if (is_package) warn_of_folder_name(folder, result.warnings);
  return result;
}

}  // namespace gridjudge
