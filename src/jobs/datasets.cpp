#include "batch/run.hpp"
#include "core/system/stopwatch.hpp"
#include "dataset/writer.hpp"
#include "jobs/jobs.hpp"
#include "package/open/open_problem.hpp"

namespace gridjudge::jobs {

// The commands whose work a lower module does in one call.

GenerateResult generate(const GenerateRequest& request) {
  const Stopwatch stopwatch;
  return {generate_dataset(request), stopwatch.wall_seconds()};
}

SavedReport run(const RunRequest& request) {
  const auto [problem, dataset] = request.dataset.open();
  dataset.required_problem();
  ReportFile file(request.report, "run", request.shard);
  return file.save({run_dataset(dataset, request.method, request.shard)});
}

SavedReport audit(const AuditRequest& request) {
  const auto [problem, dataset] = request.dataset.open();
  ReportFile file(request.report, "audit");
  dataset.required_problem();
  const auto [examiner, warnings, mutated_code] = problem->strength();
  Audit audit = audit_dataset(dataset, examiner);
  audit.warnings = joined(audit.warnings, warnings);
  if (std::ranges::any_of(audit.faults,
                          [](const auto& each) { return each.fault.edit && each.cases == 0; }))
    audit.solution = mutated_code;
  return file.save({std::move(audit)});
}

ExportResult export_to(const ExportRequest& request) {
  // Copying a package's cases to oj takes none of its programs.
  const DatasetChoice& choice = request.dataset;
  const bool is_copy = !request.format.is_package() && !choice.open_problem();
  // Not `?:`, in which GCC 12 destroys a half-built aggregate twice.
  const auto [problem, dataset] = [&]() -> OpenDataset {
    if (is_copy) return {{}, Dataset::open(choice.folder_of_cases(), nullptr)};
    return choice.open();
  }();
  if (request.folder.native().ends_with(".zip")) {
    throw UsageError(
        "--out: an export is a folder; leave out .zip, and zip the folder's contents afterwards");
  }
  return export_dataset(dataset, problem.get(), request.format, request.folder, request.force);
}

}  // namespace gridjudge::jobs
