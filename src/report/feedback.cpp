// Each field is copied here by name, so that one which is added to a report later stays private.

#include "report/feedback.hpp"

#include <cmath>

#include <boost/algorithm/string/replace.hpp>

#include "dataset/exported_name.hpp"
#include "report/findings.hpp"

namespace gridjudge {
namespace {

class FeedbackFilter {
 public:
  FeedbackFilter(const GradeResult& grade, const FeedbackOptions& options)
      : grade_(grade), options_(options) {}

  GradeResult with_only(const GradedSubmission& submission) const {
    GradeResult shown{.dataset = {.problem = grade_.dataset.problem, .cases = grade_.dataset.cases},
                      .job = {.kind = grade_.job.kind,
                              .submissions = 1,
                              .is_scoring = grade_.job.is_scoring,
                              .max_score = grade_.job.max_score,
                              .limits = grade_.job.limits}};
    if (options_.reveals_hidden) shown.dataset.seed = grade_.dataset.seed;
    for (std::size_t index = 0; index < grade_.case_names.size(); ++index)
      shown.case_names.push_back(name_of_case(index));
    shown.submissions.push_back({row_of(submission), insight_of(submission)});
    return shown;
  }

 private:
  bool is_open(std::uint64_t index) const {
    return options_.reveals_hidden || is_sample_name(grade_.case_name(index));
  }

  std::string name_of_case(std::uint64_t index) const {
    return is_open(index) ? grade_.case_name(index) : fmt::format("{} (hidden)", index + 1);
  }

  /// A build never sees a case. The reason for IE may quote anything.
  std::string message_of(const SubmissionResult& submission) const {
    if (submission.verdict == Verdict::ie) return "";
    if (submission.verdict == Verdict::ce || grade_.case_names.empty() || is_open(0))
      return submission.message;
    return boost::replace_all_copy(submission.message, grade_.case_names[0] + ".out", "NAME.out");
  }

  /// A program can put its input into its output, its errors and its exit code, and through them
  /// into a validator's message. A hint is one of our own sentences.
  FirstFailure failure_of(FirstFailure failure) const {
    failure.judge_message.clear();
    if (is_open(failure.index)) return failure;
    return {{.verdict = failure.verdict, .hint = failure.hint},
            failure.index,
            name_of_case(failure.index)};
  }

  SubmissionResult row_of(const SubmissionResult& submission) const {
    SubmissionResult row{.name = submission.name,
                         .student = submission.student,
                         .student_id = submission.student_id,
                         .late = submission.late,
                         .language = submission.language,
                         .limits = submission.limits,
                         .verdict = submission.verdict,
                         .passed = submission.passed,
                         .total = submission.total,
                         .score = submission.score,
                         .groups = submission.groups,
                         .message = message_of(submission),
                         .left_out = submission.left_out,
                         .failed_sample = submission.failed_sample,
                         .verdicts = submission.verdicts};
    if (submission.first_failure) row.first_failure = failure_of(*submission.first_failure);
    return row;
  }

  Insight insight_of(const Insight& insight) const {
    const auto may_show = [&](bool is_public) {
      return options_.shows_counterexamples && (is_public || options_.reveals_hidden);
    };
    const std::optional<Explanation>& explanation = insight.explanation;
    const bool shows_example = explanation && may_show(explanation->is_public);
    Insight shown{.was_inspected = insight.was_inspected};
    if (shows_example) {
      shown.explanation = {.counterexample = explanation->counterexample,
                           .ran_out_of_time = explanation->ran_out_of_time,
                           .other_run = explanation->other_run,
                           .diagnosis = explanation->diagnosis,
                           .lacks_catalogue = explanation->lacks_catalogue};
    }
    for (Location location : insight.locations) {
      const bool is_crash = location.kind == Location::Kind::crash;
      if (is_crash ? !shows_example : !may_show(location.is_public)) {
        // What follows the cause has values of the run, and an exception's text is the program's.
        location.message = is_crash ? "the program crashes here"
                                    : location.message.substr(0, location.message.find(':'));
        location.input.clear();
      }
      shown.locations.push_back(std::move(location));
    }
    return shown;
  }

  const GradeResult& grade_;
  const FeedbackOptions& options_;
};

}  // namespace

Feedback feedback_for(const GradedSubmission& submission, const GradeResult& grade,
                      const Scorer& scorer, const FeedbackOptions& options) {
  Feedback feedback{.grade = FeedbackFilter(grade, options).with_only(submission),
                    .points = scorer.points_of(submission),
                    .most_points = scorer.most_points(),
                    .adds_up_cases = scorer.adds_up_cases(submission),
                    .late_penalty = submission.late ? scorer.options().late_penalty : 0,
                    .whole_seconds = std::round(wall_seconds_of(submission))};
  if (submission.explanation) feedback.diagnosis = submission.explanation->diagnosis;
  return feedback;
}

}  // namespace gridjudge
