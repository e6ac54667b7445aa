#include "jobs/choices.hpp"

#include "core/text/display.hpp"
#include "native/registry.hpp"
#include "package/open/installed.hpp"
#include "package/open/package_problem.hpp"

namespace gridjudge::jobs {
namespace {

OpenProblem open_by_name(const std::string& name, const JudgeChoice& judging) {
  if (const Problem* const problem = built_in_problem(name)) return problem;
  if (std::ranges::count(library_ids(), name) > 0) return PackageProblem::of_library(name, judging);
  Words known;
  for (const Problem& problem : all_problems())
    known.push_back(fmt::format("{} ({})", problem.id, problem.slug));
  throw UsageError(
      "there is no problem '{}'; the problems are {}, {}, and any package, by its path", name,
      fmt::join(known, ", "), fmt::join(library_ids(), ", "));
}

}  // namespace

OpenProblem::OpenProblem(std::shared_ptr<PackageProblem> opened)
    : problem(&opened->problem()), package(std::move(opened)) {}

std::vector<std::string> problem_names() {
  Words names;
  for (const Problem& problem : all_problems())
    names.insert(names.end(), {problem.id, problem.slug});
  std::ranges::copy(library_ids(), std::back_inserter(names));
  return names;
}

OpenProblem open_package(const fs::path& folder, const JudgeChoice& judging) {
  refuse_foreign_package(folder);
  if (!fs::exists(folder / "problem.yaml") && !holds_package(folder))
    throw UsageError(
        "{}: this is no package, as it has no problem.yaml; `gridjudge init` writes one",
        folder.string());
  return PackageProblem::at(folder, to_valid_utf8(fs::canonical(folder).filename().native()),
                            judging);
}

OpenProblem open_problem(const std::string& name_or_path, const JudgeChoice& judging) {
  const bool is_path =
      fs::exists(name_or_path) && std::ranges::count(problem_names(), name_or_path) == 0;
  return is_path ? open_package(name_or_path, judging) : open_by_name(name_or_path, judging);
}

OpenProblem DatasetChoice::open_problem() const {
  if (names_problem())
    return problem != nullptr ? problem : jobs::open_problem(problem_name, judging);
  refuse_foreign_package(folder);
  const std::optional<Manifest> manifest =
      fs::is_directory(folder) ? read_manifest(folder) : std::nullopt;
  if (!manifest) return {};
  if (!manifest->package) return open_by_name(manifest->problem, judging);
  const fs::path package =
      manifest->package->empty() ? package_around(folder) : folder / Manifest::kPackageFolder;
  if (fs::exists(package / "problem.yaml") ||
      (!package.empty() && fs::exists(package / "submissions")))
    return PackageProblem::at(package, manifest->problem, judging);
  throw UsageError(
      "{}: this dataset has lost the package that it was made from; give that with --problem",
      folder.string());
}

OpenDataset DatasetChoice::open() const {
  OpenProblem opened = open_problem();
  if (opened.problem == nullptr && holds_package(folder)) opened = open_package(folder, judging);
  return {opened, Dataset::open(folder, opened.problem)};
}

}  // namespace gridjudge::jobs
