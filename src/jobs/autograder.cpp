#include "embedded/autograder.hpp"

#include "core/files/own_file.hpp"
#include "core/system/bundle.hpp"
#include "core/text/display.hpp"
#include "export/export_draft.hpp"
#include "jobs/judging_setup.hpp"
#include "package/open/open_problem.hpp"
#include "report/scoring.hpp"
#include "submissions/archives/libarchive.hpp"
#include "submissions/archives/zip_writer.hpp"

namespace gridjudge::jobs {
namespace {

constexpr std::size_t kLargestAutograder = 1024 * kMiB;

FileTexts whole_bundle() {
  find_in_libarchive("archive_read_new");  // Only a library that is loaded goes along.
  return bundle_files();
}

void add_folder(const fs::path& folder, const fs::path& name, FileTexts& files) {
  std::size_t size = 0;
  const auto follow = fs::directory_options::follow_directory_symlink;
  for (auto entry = fs::recursive_directory_iterator(folder, follow); entry != end(entry);
       ++entry) {
    if (entry->path().filename().native().starts_with('.')) entry.disable_recursion_pending();
    if (!entry->is_regular_file()) continue;
    size += entry->file_size();
    if (size > kLargestAutograder)
      throw UsageError("{}: this is over 1 GiB, too much for an autograder", folder.string());
    files[name / entry->path().lexically_relative(folder)] = read_file(*entry, kLargestAutograder);
  }
}

/// Copies in the files that the options of `grade` name, and returns those options.
Words grade_options(const AutograderRequest& request, const OpenProblem* opened, FileTexts& files) {
  const DatasetChoice& choice = request.dataset;
  Words options = request.grade_options;
  if (!choice.problem_name.empty()) {
    const bool is_folder = !opened->problem().is_in_library;
    if (is_folder) add_folder(opened->package().folder, "problem", files);
    options.push_back("--problem=" + (is_folder ? "./problem" : choice.problem_name));
  }
  if (!choice.judging.languages_file.empty()) {
    files["languages.json"] = read_file(choice.judging.languages_file, kMiB);
    options.emplace_back("--languages=languages.json");
  }
  return options;
}

}  // namespace

void write_bundle(const fs::path& folder, bool force) {
  const FileTexts files = whole_bundle();
  FolderKind::Names names;
  for (const auto& file : files) names.insert(file.first);
  ExportDraft draft(folder, names, force);
  for (const auto& [name, bytes] : files) draft.add(name, bytes);
  draft.commit();
}

ExportResult write_autograder(const AutograderRequest& request) {
  if (extension_of(request.zip.native()) != ".zip")
    throw UsageError("--out: Gradescope takes a zip; give a name such as autograder.zip");
  require_replaceable(request.zip, request.force);
  if (is_within(fs::weakly_canonical(fs::absolute(request.zip)),
                fs::weakly_canonical(request.dataset.folder)))
    throw UsageError("{}: this is inside the dataset; choose another --out", request.zip.string());

  // What would stop every submission there stops the export here.
  const DatasetChoice& choice = request.dataset;
  const auto [opened, dataset] = choice.open_for_grading();
  JudgingSetup setup(dataset, choice.judging, opened.get());
  const bool states_time_limit = setup.has_time_limit();
  const Words timing_warnings = setup.settle_time_limit();
  GradeResult nobody;
  setup.describe(nobody);
  ExportResult result{
      .cases = nobody.dataset.cases,
      .warnings = joined(timing_warnings, Scorer(nobody, request.scoring).warnings())};
  if (const std::string warning = warning_of_public_seed(nobody.dataset.seed); !warning.empty())
    result.warnings.push_back(warning);

  FileTexts files;
  for (auto& [name, bytes] : whole_bundle()) files["gridjudge/" + name] = std::move(bytes);
  add_folder(dataset.folder(), "tests", files);
  const Words grading = grade_options(request, opened.get(), files);
  if (!states_time_limit) {
    // Otherwise the package's solutions would be timed anew for each submission, in its time.
    const fs::path package = fs::canonical(setup.package()->folder);
    const fs::path dataset_folder = fs::canonical(dataset.folder());
    const fs::path copy = is_within(package, dataset_folder)
                              ? "tests" / package.lexically_relative(dataset_folder)
                              : "problem";
    files[(copy / ".timelimit").lexically_normal()] =
        fmt::format("{:g}\n", setup.terms().limits.time_seconds);
  }
  const bool can_explain = setup.package() != nullptr
                               ? !setup.package()->metadata.protocol.needs_program()
                               : opened != nullptr;
  const auto script = [](const char* name) {
    return std::string(embedded::autograder().at(fmt::format("src/jobs/autograder/{}", name)));
  };
  files["setup.sh"] = script("setup.sh");
  files["run_autograder"] = script("run_autograder.sh");
  files["options.sh"] =
      fmt::format("grade_options=({})\nreport_options=({})\nexplains={}\ntotal_seconds={}\n",
                  shell_words(grading), shell_words(request.report_options), can_explain,
                  request.total_seconds);
  write_own_file(request.zip, zip_of(files));
  return result;
}

}  // namespace gridjudge::jobs
