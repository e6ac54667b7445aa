#pragma once

#include "report/grade_result.hpp"

namespace gridjudge::jobs {

/// The rows of the report that a resumed grading is about to replace, so that none is lost when
/// the call has only the late work.
class EarlierRows {
 public:
  /// Finds the rows of the report at `path`, if there is one, that none of `submissions` takes
  /// over. If such rows were graded on other terms than `now` has, that is a UsageError.
  EarlierRows(const fs::path& path, const GradeResult& now,
              std::span<const Submission> submissions);

  /// Work that the earlier report had already stays as late as it was. The rest `is_late`.
  void settle_lateness(GradeResult& now, bool is_late) const;
  void add_to(GradeResult& now) &&;

 private:
  GradeResult earlier_;
  std::vector<SubmissionResult> replaced_;
};

/// Notes the count and the names of the whole class in the job.
template <class Named>
void note_class(const std::vector<Named>& all, GradeJob& job) {
  std::string names;
  for (const Named& submission : all) names += submission.name + '\0';
  job.submissions = all.size();
  job.names_checksum = hash_bytes(names);
}

}  // namespace gridjudge::jobs
