#include "jobs/judging_setup.hpp"

#include <algorithm>
#include <cmath>

#include "package/open/open_problem.hpp"

namespace gridjudge::jobs {
namespace {

bool is_package(const Dataset& dataset) {
  return dataset.layout() == Layout::files && holds_package(dataset.folder());
}

const Package* judging_package_of(const OpenProblem* problem) {
  return problem != nullptr ? problem->judging_package() : nullptr;
}

std::optional<Package> package_for(const Dataset& dataset, const OpenProblem* problem) {
  if (is_package(dataset)) return read_package(dataset.folder());
  const Package* const given = judging_package_of(problem);
  return given != nullptr ? std::optional(with_other_cases(*given, dataset)) : std::nullopt;
}

}  // namespace

JudgingSetup::JudgingSetup(const Dataset& dataset, const JudgeChoice& choice,
                           const OpenProblem* problem)
    : dataset_(dataset),
      problem_(problem),
      package_(package_for(dataset, problem)),
      // Of the packages, only our own exports have a manifest.
      terms_(
          choose_terms(choice, is_package(dataset) ? &package_->metadata : nullptr,
                       dataset.manifest().has_value(),
                       problem != nullptr ? std::optional(problem->stated_terms()) : std::nullopt)),
      // A package's own programs must share a builder with the submissions, to take turns with
      // them.
      builder_(judging_package_of(problem) != nullptr
                   ? problem->builder()
                   : std::make_shared<LazyBuilder>(choice, terms_.limits, package())),
      marking_(package(), choice.checker, *builder_),
      cases_(dataset, marking_.marking_for(dataset)) {}

Words JudgingSetup::settle_time_limit() {
  if (has_time_limit()) return {};
  if (!package_) {
    throw UsageError(
        "the dataset does not name its problem, so its limits are unknown; give --problem, or "
        "--time-limit and --memory-limit");
  }
  const ExampleRunner examples(*package_, cases_, builder());
  const InferredLimit limit = remembered_time_limit(*package_, examples, cases_, terms_, builder());
  take_time_limit(limit);
  return limit.warnings;
}

void JudgingSetup::describe(GradeResult& result) {
  result.dataset = cases_.identity();
  if (problem_ != nullptr) result.dataset.problem = problem_->problem().id;
  result.dataset_edits = dataset_.edits(result.dataset);
  result.flaws = cases_.flaws();
  for (const CaseFiles& files : dataset_.files()) result.case_names.push_back(files.name);
  if (package_) std::ranges::copy(package_->warnings, std::back_inserter(result.warnings));
  if (const fs::path whole = package_around(dataset_.folder()); !package_ && !whole.empty()) {
    result.warnings.push_back(fmt::format(
        "this is a part of the package {}, whose rules apply only if that is the dataset",
        whole.string()));
  }

  GradeJob& job = result.job;
  const Marking& marking = cases_.marking();
  job.rules_checksum = marking.checksum;
  job.is_scoring = marking.scoring != Marking::Scoring::none;
  const bool has_maximum = marking.scoring == Marking::Scoring::always ||
                           marking.scoring == Marking::Scoring::when_accepted;
  if (has_maximum && std::isfinite(marking.groups->range.max))
    job.max_score = marking.groups->range.max;
  if (!marking_.describe().empty())
    result.rules = fmt::format("Outputs are judged by {}.", marking_.describe());
  if (job.kind != SubmissionKind::programs) return;

  job.confinement = builder().options().confinement;
  job.limits = terms_.limits;
  job.languages_checksum = builder().languages().checksum();
  if (!package_ || !has_time_limit()) return;
  result.rules += fmt::format("\nThe time limit is {:g} s, {}{}.\nThe memory limit is {} MiB.",
                              job.limits.time_seconds, terms_.time_source,
                              terms_.time_allowance ? ", with allowances for slower languages" : "",
                              job.limits.memory_mb);
}

}  // namespace gridjudge::jobs
