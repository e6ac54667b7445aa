#pragma once

// This module grades whole submissions on a dataset, which it sees as a CaseList. Start at
// grade_programs(), which builds each program and has a Judge (judge/verdict) try every case.
// grade_outputs() marks files of answers instead, with no run. Both enter their results in a
// Scorecard, whose close() gives the submission its verdict and score.

#include "core/system/progress.hpp"
#include "judge/build/builder.hpp"
#include "judge/grade/journal.hpp"
#include "judge/grade/scorecard.hpp"

namespace gridjudge {

struct ProgramGrading {
  Builder& builder;
  std::function<BuildRecipe(const Submission&)> prepare;
  // The rest is optional.
  Journal* journal = nullptr;
  std::function<bool(std::size_t)> leaves_out;
  /// Called with each finished case of a submission, one at a time. If it returns true for a
  /// failure, the cases that could change neither the verdict nor the score are not run.
  std::function<bool(std::size_t, const CaseResult&)> stops_after;
  bool keep_failures = false;
  Starts starts = Starts::fresh;
  /// The wall time that the build and all the runs of one program may take. Once a case has timed
  /// out, the others share what is left. A program that runs out of it without any timeout is IE.
  std::optional<double> total_seconds;
};

/// Builds and runs each submission, on every thread of the current arena. Whatever goes wrong with
/// one submission is its verdict; only a journal that cannot be written ends the job.
std::vector<SubmissionResult> grade_programs(std::span<const Submission> submissions,
                                             const CaseList& cases, const ProgramGrading& grading);

SubmissionResult grade_program(const Submission& submission, const CaseList& cases,
                               const ProgramGrading& grading, Progress& progress);

}  // namespace gridjudge
