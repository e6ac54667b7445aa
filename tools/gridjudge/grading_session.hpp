#pragma once

#include <memory>

#include "command.hpp"
#include "dataset/dataset.hpp"
#include "judge_options.hpp"

namespace gridjudge::cli {

/// A graded class, with all that is needed to look into a submission again.
struct GradingSession {
  Dataset dataset;
  std::vector<TestCase> cases;
  std::vector<Submission> submissions;  ///< This shard's, in the order of `result.submissions`.
  std::unique_ptr<Judge> judge;         ///< Null for outputs. Building again finds the cache warm.
  GradeResult result;
};

/// Grades what the arguments of `grade` name. With `keep_answers`, each result also says what the
/// submission answered on every case.
GradingSession grade_class(const Arguments& arguments, bool keep_answers = false);

/// Prints each submission that got IE, and returns the exit code that follows.
ExitCode name_ungraded(const GradeResult& result);

}  // namespace gridjudge::cli
