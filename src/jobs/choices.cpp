#include "jobs/choices.hpp"

#include "package/foreign/foreign.hpp"

namespace gridjudge::jobs {
namespace {

OpenDataset checked_against(const SharedProblem& opened, const fs::path& folder) {
  return {opened, Dataset::open(folder, opened ? &opened->problem() : nullptr)};
}

bool is_as_made(const Dataset& dataset) {
  const DatasetIdentity read = dataset.for_each_case([](const TestCase&) {});
  return dataset.manifest()->count == read.cases && dataset.manifest()->checksums == read.checksums;
}

}  // namespace

fs::path DatasetChoice::folder_of_cases() const { return folder_of_dataset(folder, judging); }

SharedProblem DatasetChoice::open_problem() const {
  if (!problem_name.empty()) return gridjudge::open_problem(problem_name, judging);
  const std::optional<Manifest> manifest =
      fs::is_directory(folder) ? read_manifest(folder) : std::nullopt;
  if (!manifest) return nullptr;
  if (!manifest->package) return open_library_problem(manifest->problem, judging);
  const fs::path package =
      manifest->package->empty() ? package_around(folder) : folder / Manifest::kPackageFolder;
  if (fs::exists(package / "problem.yaml") ||
      (!package.empty() && fs::exists(package / "submissions")))
    return open_package(package, judging, manifest->problem);
  throw UsageError(
      "{}: this dataset has lost the package that it was made from; give that with --problem",
      folder.string());
}

OpenDataset DatasetChoice::open() const {
  const SharedProblem named = open_problem();
  const fs::path cases = folder_of_cases();
  return checked_against(!named && holds_package(cases) ? open_package(cases, judging) : named,
                         cases);
}

OpenDataset DatasetChoice::open_for_grading() const {
  const SharedProblem opened = open_problem();
  if (opened && opened->problem().rules.runs_programs() && problem_name.empty()) {
    if (Dataset dataset = Dataset::open(folder, nullptr); is_as_made(dataset))
      return {opened, std::move(dataset)};
  }
  return checked_against(opened, folder_of_cases());
}

}  // namespace gridjudge::jobs
