#include "jobs/judging_setup.hpp"

#include <algorithm>
#include <cmath>

#include "package/open/package_problem.hpp"

namespace gridjudge::jobs {
namespace {

bool is_package(const Dataset& dataset) {
  return dataset.layout() == Layout::files && holds_package(dataset.folder());
}

std::optional<Package> package_for(const Dataset& dataset, const PackageProblem* made_from) {
  if (is_package(dataset)) return read_package(dataset.folder());
  if (made_from == nullptr) return std::nullopt;
  return with_other_cases(made_from->package(), dataset);
}

ChosenTerms terms_for(const Dataset& dataset, const JudgeChoice& choice, const Package* package,
                      const PackageProblem* made_from) {
  // Of the packages, only our own exports have a manifest.
  const bool is_ours = is_package(dataset) ? dataset.manifest().has_value()
                                           : made_from != nullptr &&
                                                 made_from->problem().parts.package->is_installed();
  return choose_terms(choice, made_from == nullptr ? dataset.problem() : nullptr,
                      package != nullptr ? &package->metadata : nullptr, is_ours);
}

}  // namespace

JudgingSetup::JudgingSetup(const Dataset& dataset, const JudgeChoice& choice,
                           const PackageProblem* made_from)
    : dataset_(dataset),
      package_(package_for(dataset, made_from)),
      terms_(terms_for(dataset, choice, package(), made_from)),
      builder_(made_from != nullptr
                   ? made_from->builder()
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
