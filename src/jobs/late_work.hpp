#pragma once

#include "report/grade_result.hpp"

namespace gridjudge::jobs {

/// Nothing if there is no file at `path`, or an empty one. Any but a grade report is a UsageError.
std::optional<GradeResult> earlier_grades_at(const fs::path& path);

/// Marks the work in `now` that was late in the report at `path` and is unchanged, so that a class
/// which is graded afresh, perhaps on mended tests, does not lose its late marks.
void keep_lateness_from(const fs::path& path, GradeResult& now);

/// The rows of the report that a resumed grading is about to replace, so that none is lost when
/// the call has only the late work.
class EarlierRows {
 public:
  /// Finds the rows of `earlier`, which was read from `path`, that none of `submissions` takes
  /// over. If such rows were graded on other terms than `now` has, that is a UsageError.
  EarlierRows(GradeResult earlier, const fs::path& path, const GradeResult& now,
              std::span<const Submission> submissions);

  /// Work that the earlier report had already stays as late as it was. The rest `is_late`.
  void settle_lateness(GradeResult& now, bool is_late) const;
  /// Work that is unchanged keeps its explanation. Returns the rows that still need one.
  std::vector<GradedSubmission*> hand_on_explanations(GradeResult& now) const;
  void add_to(GradeResult& now) &&;

 private:
  /// The row that this one takes over, or null.
  const GradedSubmission* replaced_by(const SubmissionResult& row) const;

  GradeResult earlier_;
  bool has_same_terms_;
  std::map<std::string, GradedSubmission> replaced_;  ///< By the student's id, or else by name.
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
