#include "core/files/own_file.hpp"
#include "core/system/parallel.hpp"
#include "core/system/progress.hpp"
#include "core/system/stopwatch.hpp"
#include "core/text/display.hpp"
#include "explain/graded.hpp"
#include "jobs/judging_setup.hpp"
#include "jobs/late_work.hpp"
#include "judge/grade/grade_outputs.hpp"
#include "judge/grade/grade_programs.hpp"
#include "package/open/programs.hpp"
#include "sandbox/requirements.hpp"

namespace gridjudge::jobs {
namespace {

/// The journal lies beside the report. Without a report file it goes to results/, under a name that
/// is made of the paths in the call, so that the same call finds it again.
fs::path journal_path(const GradeRequest& request) {
  fs::path path = request.report.path;
  std::error_code ignored;
  if (path.empty() || fs::is_other(path, ignored) || path.native().starts_with("/dev/std")) {
    std::vector<fs::path> paths = request.submissions;
    paths.push_back(request.dataset.folder);
    std::string call;
    for (const fs::path& given : paths)
      call += fs::weakly_canonical(given, ignored).string() + '\0';
    path = fs::path("results") / ("grade-" + to_hex(hash_bytes(call)));
  }
  if (request.shard) path += fmt::format(".{}-of-{}", request.shard->number, request.shard->count);
  create_folders(path.parent_path());
  return path += ".journal";
}

/// The dataset, with all that programs must not see marked as private.
DatasetChoice guarded_dataset(const GradeRequest& request) {
  DatasetChoice choice = request.dataset;
  choice.judging.private_paths = request.submissions;
  choice.judging.private_paths.push_back(choice.folder);
  if (!request.report.path.empty()) choice.judging.private_paths.push_back(request.report.path);
  choice.judging.keeps_secret_cases = true;
  return choice;
}

OpenDataset open_for(const DatasetChoice& choice, bool explains) {
  OpenDataset opened = choice.open_for_grading();
  if (!explains || opened.problem) return opened;
  if (!holds_package(opened.dataset.folder()))
    throw UsageError(
        "--explain needs the problem, which the dataset does not name; give --problem");
  opened.problem = open_package(opened.dataset.folder(), choice.judging);
  return opened;
}

std::vector<Submission> submissions_for(const GradeRequest& request) {
  const LegacyEncoding encoding(request.encoding);
  if (!request.one_student) return find_submissions(request.submissions, encoding);
  if (request.submissions.size() == 1) return {submission_at(request.submissions[0], encoding)};
  throw UsageError("--one-student takes one PATH; give the folder that holds the student's files");
}

class ClassGrading {
 public:
  explicit ClassGrading(const GradeRequest& request)
      : request_(request),
        opened_(open_for(choice_, request.explain)),
        submissions_(take_own_part(submissions_for(request))),
        setup_(dataset_, choice_.judging, opened_.problem.get()) {
    if (!is_within_verdict_limit(result_.job.submissions, cases_.size())) {
      throw UsageError("{} on {} are over the limit of {}; grade fewer at a time",
                       counted(result_.job.submissions, "submission"),
                       counted(cases_.size(), "case"), counted(kMostVerdicts, "verdict"));
    }
    has_programs() ? settle_time_limit() : require_judgeable_outputs();
    if (has_programs()) guard_hidden_files();
    setup_.describe(result_);
    result_.job.stop_on_fail = has_programs() && request.stop_on_fail;
  }

  GradeResult grade(GradeResult earlier_report) && {
    EarlierRows earlier(std::move(earlier_report), request_.report.path, result_, submissions_);
    for (SubmissionResult& result :
         has_programs() ? run_programs() : grade_outputs(submissions_, cases_, request_.explain)) {
      result_.submissions.push_back({std::move(result)});
    }
    result_.warnings = joined(result_.warnings, encoding_warnings(submissions_));
    if (!has_programs()) warn_of_one_students_folder();
    earlier.settle_lateness(result_, request_.late);
    std::vector<GradedSubmission*> unexplained = earlier.hand_on_explanations(result_);
    if (request_.explain) explain(std::move(unexplained));
    result_.wall_seconds = stopwatch_.wall_seconds();
    std::move(earlier).add_to(result_);
    return std::move(result_);
  }

 private:
  /// Notes the whole class in the job, and returns this shard's part of it.
  std::vector<Submission> take_own_part(std::vector<Submission> all) {
    note_class(all, result_.job);
    const Shard shard = request_.shard.value_or(Shard{});
    return {std::make_move_iterator(all.begin() + shard.begin(all.size())),
            std::make_move_iterator(all.begin() + shard.end(all.size()))};
  }

  bool has_programs() const { return request_.kind == SubmissionKind::programs; }

  void require_judgeable_outputs() const {
    if (setup_.package() == nullptr || !setup_.package()->metadata.protocol.needs_program()) return;
    throw UsageError(
        "{}: an interactive or multi-pass problem cannot be judged from outputs; give --programs",
        dataset_.folder().string());
  }

  /// Refuses to grade if programs could learn of the hidden files. A user who has asked for a
  /// sandbox by name gets that one all the same, with a warning.
  void guard_hidden_files() {
    std::vector<fs::path> folders{dataset_.folder()};
    if (choice_.folder != dataset_.folder() && fs::is_directory(choice_.folder))
      folders.push_back(choice_.folder);
    if (setup_.package() != nullptr) folders.push_back(setup_.package()->folder);
    for (const fs::path& folder : folders) {
      const std::optional<std::string> exposure =
          keep_programs_out_of(folder, setup_.builder().options().confinement);
      if (!exposure) continue;
      if (!choice_.judging.confinement) throw MachineError("nothing is graded: {}", *exposure);
      result_.warnings.push_back(*exposure);
      return;
    }
  }

  void settle_time_limit() {
    try {
      result_.warnings = setup_.settle_time_limit();
    } catch (const MachineError&) {
      no_time_limit_ = std::current_exception();
    }
  }

  BuildRecipe prepare(const Submission& submission, Builder& builder) const {
    if (no_time_limit_) std::rethrow_exception(no_time_limit_);
    ProgramSource source = find_program(submission, builder.languages());
    if (setup_.package() != nullptr) admit(source, setup_.package()->metadata, builder.languages());
    return builder.prepare(std::move(source), setup_.terms());
  }

  std::vector<SubmissionResult> run_programs() {
    Builder& builder = setup_.builder();
    Journal journal(journal_path(request_), request_.resume);
    return grade_programs(
        submissions_, cases_,
        {.builder = builder,
         .prepare = [&](const Submission& submission) { return prepare(submission, builder); },
         .journal = &journal,
         .stops_after =
             [&](std::size_t, const CaseResult& result) {
               return request_.stop_on_fail && result.verdict != Verdict::ac;
             },
         .keep_failures = request_.explain,
         .starts = Starts::warm_if_safe,
         .total_seconds = request_.total_seconds});
  }

  void warn_of_one_students_folder() {
    const std::size_t named_as_cases =
        std::ranges::count_if(result_.submissions, [&](const auto& row) {
          return row.verdict != Verdict::ac && extension_of(row.name) == ".out" &&
                 cases_.index_of(row.name.substr(0, row.name.rfind('.')));
        });
    if (named_as_cases < 2 || 2 * named_as_cases <= result_.submissions.size()) return;
    result_.warnings.emplace_back(
        "these submissions are named after cases, so they look like one student's folder of "
        "outputs; "
        "each entry of a folder is one submission, so give the folder that holds that one");
  }

  void explain(std::vector<GradedSubmission*> submissions) {
    // A problem with the plain checker takes no other. Where the grading used one, an explanation
    // could show a failure that is none, or give away an answer file that a validator keeps secret.
    const bool has_other_rules =
        cases_.marking().of(0).validator != nullptr || choice_.judging.checker.float_tolerance;
    if (has_other_rules && &opened_.problem->problem().checker == &token_checker()) {
      result_.warnings.push_back(fmt::format(
          "nothing is explained, as outputs are judged by {} and not as the problem has it",
          setup_.marking().describe()));
      return;
    }
    for (GradedSubmission* submission : submissions) submission->was_inspected = has_programs();
    // Wrong stored answers may mean that the data is for another problem. Our answer to a case of
    // our own would then be false.
    const bool trusts_rules = cases_.flaws().wrong_answers.count == 0;
    if (has_programs() && !trusts_rules) {
      result_.warnings.emplace_back(
          "as stored answers are wrong, failures are explained by the dataset's other cases alone");
    }
    Builder* const builder = has_programs() && trusts_rules ? &setup_.builder() : nullptr;
    std::erase_if(submissions,
                  [](const auto* each) { return !each->first_failure && !each->recipe; });
    if (submissions.empty()) return;
    const ClassExplainer explainer(opened_.problem->problem(), cases_, builder);
    Progress progress("Explaining", 2 * submissions.size());
    for (const auto step :
         {&ClassExplainer::explain_in_public, &ClassExplainer::explain_from_dataset}) {
      const auto explain_one = [&](std::size_t index) {
        GradedSubmission& submission = *submissions[index];
        std::string trouble;
        try {
          // This throws if a package's solution goes against its data.
          opened_.problem->problem().contents.own_cases();
          trouble = (explainer.*step)(submission, submission);
          if (!trouble.empty()) trouble = fmt::format("{}: {}", submission.name, trouble);
        } catch (const std::exception& error) {
          // The grades stand, and must not be lost with it.
          trouble = fmt::format("{} could not be explained: {}", submission.name, error.what());
        }
        progress.advance();
        return trouble;
      };
      for (std::string& trouble : map_in_parallel(submissions.size(), explain_one)) {
        if (!trouble.empty() && std::ranges::count(result_.warnings, trouble) == 0)
          result_.warnings.push_back(std::move(trouble));
      }
    }
    result_.warnings = joined(result_.warnings, opened_.problem->problem().rules.warnings());
  }

  const GradeRequest& request_;
  Stopwatch stopwatch_;
  GradeResult result_{
      .shard = request_.shard, .job = {request_.kind}, .explained = request_.explain};
  DatasetChoice choice_ = guarded_dataset(request_);
  OpenDataset opened_;
  const Dataset& dataset_ = opened_.dataset;
  std::vector<Submission> submissions_;
  JudgingSetup setup_;
  const CaseList& cases_ = setup_.cases();
  std::exception_ptr no_time_limit_;  ///< Why it could not be inferred. Every program is IE.
};

}  // namespace

SavedReport grade(const GradeRequest& request) {
  const fs::path& path = request.report.path;
  const bool adds_to_report = request.resume || (request.late && !request.report.force);
  std::optional<GradeResult> earlier = adds_to_report ? earlier_grades_at(path) : std::nullopt;
  if (request.resume && request.late && !earlier && !request.shard &&
      !fs::exists(journal_path(request))) {
    throw UsageError(
        "--resume --late needs the earlier report, to tell what was in time; give it with "
        "--report, "
        "or leave out --resume if all of this work is late");
  }
  // A report that is added to is replaced even if it was edited or reformatted since. It may then
  // hold something that was added by hand, so a copy of it is kept below.
  ReportFile file({path, request.report.force || earlier}, "grade", request.shard);
  const bool has_earlier = earlier.has_value();
  // The grading is a temporary, so that its cases leave memory before the report is written.
  GradeResult result = ClassGrading(request).grade(std::move(earlier).value_or(GradeResult()));
  if (!has_earlier && !request.report.force) keep_lateness_from(path, result);
  if (has_earlier && holds_users_work(path)) {
    result.warnings.push_back(fmt::format("{} was not as gridjudge wrote it, and is kept as {}",
                                          path.string(), keep_copy_of(path).string()));
  }
  return file.save({std::move(result)});
}

}  // namespace gridjudge::jobs
