// Each field is copied here by name, so that one which is added to a report later stays private.

#include "report/feedback.hpp"

#include "core/text/characters.hpp"
#include "dataset/exported_name.hpp"

namespace gridjudge {
namespace {

class FeedbackFilter {
 public:
  FeedbackFilter(const GradedSubmission& submission, const GradeResult& grade,
                 const FeedbackOptions& options)
      : submission_(submission), grade_(grade), options_(options) {}

  Feedback filter() const {
    Feedback feedback{
        .grade = {.dataset = {.problem = grade_.dataset.problem, .cases = grade_.dataset.cases},
                  .job = {.kind = grade_.job.kind,
                          .submissions = 1,
                          .is_scoring = grade_.job.is_scoring,
                          .max_score = grade_.job.max_score,
                          .limits = grade_.job.limits}}};
    if (options_.reveals_hidden) feedback.grade.dataset.seed = grade_.dataset.seed;
    feedback.grade.submissions.push_back({row(), insight()});
    add_cases(feedback);
    for (const GroupResult& group : submission_.groups) {
      feedback.groups.push_back(
          {group.name, Verdict::not_run, group.passed, group.total, group.score, group.max_score});
    }
    const std::optional<Explanation>& explanation = submission_.explanation;
    if (explanation && (may_tell(explanation->is_public) || !is_program()))
      feedback.diagnosis = explanation->diagnosis;
    return feedback;
  }

 private:
  bool is_program() const { return grade_.job.kind == SubmissionKind::programs; }
  bool may_tell(bool is_public) const { return is_public || options_.reveals_hidden; }
  bool is_open(std::uint64_t index) const {
    return may_tell(is_sample_name(grade_.case_name(index)));
  }
  /// A student who hands in outputs has had the inputs, and so may know which answers are wrong.
  bool is_listed(std::uint64_t index) const { return !is_program() || is_open(index); }
  bool may_show_input(bool is_public) const {
    return options_.shows_counterexamples && may_tell(is_public);
  }

  std::string name_of_case(std::uint64_t index) const {
    return is_open(index) ? grade_.case_name(index) : fmt::format("{} (hidden)", index + 1);
  }

  /// The reason for IE is withheld, because it may quote anything. A compiler's message is safe,
  /// because a build never sees a case. Any other message may name the first case's output file.
  std::string message() const {
    if (submission_.verdict == Verdict::ie) return "";
    if (submission_.verdict == Verdict::ce || grade_.case_names.empty() || is_open(0))
      return submission_.message;
    return with_each_replaced(submission_.message, grade_.case_names[0] + ".out", "NAME.out");
  }

  SubmissionResult row() const {
    return {.name = submission_.name,
            .student = submission_.student,
            .student_id = submission_.student_id,
            .late = submission_.late,
            .language = submission_.language,
            .limits = submission_.limits,
            .verdict = submission_.verdict,
            .passed = submission_.passed,
            .total = submission_.total,
            .score = submission_.score,
            .message = message(),
            .left_out = submission_.left_out};
  }

  /// `place` is the index of the failure's case among the cases that the student sees listed.
  FirstFailure shown_failure(FirstFailure failure, std::uint64_t place) const {
    if (!is_open(failure.index))
      return {
          {.verdict = failure.verdict, .hint = failure.hint}, place, name_of_case(failure.index)};
    failure.judge_message.clear();
    failure.index = place;
    return failure;
  }

  void add_cases(Feedback& feedback) const {
    SubmissionResult& shown = feedback.grade.submissions[0];
    for (std::uint64_t index = 0; index < submission_.verdicts.size(); ++index) {
      const Verdict verdict = submission_.verdicts[index];
      if (!is_listed(index)) {
        ++feedback.hidden_total;
        feedback.hidden_passed += verdict == Verdict::ac ? 1 : 0;
        continue;
      }
      for (const auto failure :
           {&SubmissionResult::first_failure, &SubmissionResult::failed_sample}) {
        if (submission_.*failure && (submission_.*failure)->index == index)
          shown.*failure = shown_failure(*(submission_.*failure), shown.verdicts.size());
      }
      shown.verdicts.push_back(verdict);
      if (!grade_.case_names.empty()) feedback.grade.case_names.push_back(name_of_case(index));
    }
  }

  Insight insight() const {
    Insight shown{.was_inspected = submission_.was_inspected};
    const std::optional<Explanation>& explanation = submission_.explanation;
    if (explanation && may_tell(explanation->is_public)) {
      shown.busy_line = submission_.busy_line;
      shown.growth = submission_.growth;
    }
    if (explanation && may_show_input(explanation->is_public)) {
      shown.explanation = {.counterexample = explanation->counterexample,
                           .other_run = explanation->other_run,
                           .diagnosis = explanation->diagnosis,
                           .lacks_catalogue = explanation->lacks_catalogue};
    }
    for (Location location : submission_.locations) {
      if (!may_tell(location.is_public)) continue;
      if (!options_.shows_counterexamples) {
        // A message may quote values of the run. A crash has no cause, nor has an older report.
        location.message = !location.cause.empty() ? location.cause
                           : location.kind == Location::Kind::crash
                               ? "the program crashes here"
                               : "the behaviour is undefined here";
      }
      if (!may_show_input(location.is_public)) location.input.clear();
      shown.locations.push_back(std::move(location));
    }
    return shown;
  }

  const GradedSubmission& submission_;
  const GradeResult& grade_;
  const FeedbackOptions& options_;
};

}  // namespace

Feedback feedback_for(const GradedSubmission& submission, const GradeResult& grade,
                      const Scorer& scorer, const FeedbackOptions& options) {
  Feedback feedback = FeedbackFilter(submission, grade, options).filter();
  feedback.points = scorer.points_of(submission);
  feedback.most_points = scorer.most_points();
  feedback.adds_up_cases = scorer.adds_up_cases(submission);
  feedback.late_penalty = submission.late ? scorer.options().late_penalty : 0;
  return feedback;
}

}  // namespace gridjudge
