#pragma once

#include "report/grade_result.hpp"
#include "verify/verification.hpp"

namespace gridjudge {

/// The example submissions as a graded class, and what is wrong with the package.
struct VerifyResult : GradeResult {
  std::vector<std::string> errors;
  Words input_validators;              ///< Those that were run.
  std::vector<ExampleReview> reviews;  ///< One for each submission.
  TimeMargin margin;
};

}  // namespace gridjudge
