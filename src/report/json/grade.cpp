#include "core/text/display.hpp"
#include "report/findings.hpp"
#include "report/json/fields.hpp"
#include "report/json/verdict_runs.hpp"

namespace gridjudge {

void fields_of(JsonForm& form, Limits& limits) {
  form.field("time_seconds", limits.time_seconds);
  form.field("memory_mb", limits.memory_mb);
  form.field("output_mb", limits.output_mb);
}

void fields_of(JsonForm& form, GradeJob& job) {
  form.field("kind", job.kind);
  form.field("submissions", job.submissions);
  form.hash("names_checksum", job.names_checksum);
  form.hash_if_any("rules_checksum", job.rules_checksum);
  form.if_any("scoring", job.is_scoring);
  form.if_any("max_score", job.max_score);
  if (job.kind != SubmissionKind::programs) return;
  confinement_fields(form, job.confinement);
  form.field("stop_on_fail", job.stop_on_fail);
  form.field("limits", job.limits);
  form.hash("languages_checksum", job.languages_checksum);
}

void fields_of(JsonForm& form, CommonMistake& mistake) {
  form.field("fault", mistake.fault);
  form.field("description", mistake.description);
  form.field("count", mistake.count);
}

void fields_of(JsonForm& form, GroupResult& group) {
  form.field("name", group.name);
  form.field("verdict", group.verdict);
  form.field("passed", group.passed);
  form.field("total", group.total);
  form.field("score", group.score);
  form.if_any("max_score", group.max_score);
}

namespace {

void flaw_fields(JsonForm& form, std::string_view key, Flaws& flaws) {
  if (!form.is_there(key, flaws.count > 0)) return;
  form.group(key, [&](JsonForm& group) {
    group.field("count", flaws.count);
    flaw_list(group, "first", flaws, "error");
  });
}

void failure_fields(JsonForm& form, FirstFailure& failure, std::uint64_t cases) {
  form.field("case", failure.case_name);
  form.field("index", failure.index);
  form.require(failure.index < cases, "index", "the index of a case");
  form.field("verdict", failure.verdict);
  form.if_any("input", failure.input);
  form.field("expected", failure.expected);
  form.field("actual", failure.actual);
  form.if_any("line", failure.line);
  form.if_any("mismatch", failure.mismatch);
  form.if_any("message", failure.message);
  form.if_any("hint", failure.hint);
  form.if_any("judge_message", failure.judge_message);
  form.if_any("team_message", failure.team_message);
}

/// Each measure is stored as one array. An object for each case would make a class's report huge.
void case_fields(JsonForm& form, SubmissionResult& submission) {
  if (const auto runs = form.coded("verdicts", json::value(encode_verdicts(submission.verdicts)))) {
    auto verdicts = decode_verdicts(runs->string(), submission.total);
    if (!verdicts) runs->reject("one verdict for each case");
    submission.verdicts = std::move(*verdicts);
  }
  for (const auto& [key, measure] : {std::pair{"cpu_us", &Usage::cpu_us},
                                     {"wall_us", &Usage::wall_us},
                                     {"memory_kib", &Usage::memory_kib},
                                     {"warm", &Usage::warm}}) {
    const bool is_wanted = measure != &Usage::warm || peak_usage(submission).warm > 0;
    if (!form.is_there(key, !submission.usage.empty() && is_wanted)) continue;
    std::string list;
    for (const Usage& usage : submission.usage)
      list += fmt::format("{}{}", list.empty() ? "[" : ", ", usage.*measure);
    const auto field = form.coded(key, verbatim_json(list += ']'));
    if (!field) continue;
    const std::vector<JsonField> numbers = field->items();
    form.require(numbers.size() == submission.total, key, "one number for each case");
    submission.usage.resize(numbers.size());
    for (std::size_t i = 0; i < numbers.size(); ++i)
      submission.usage[i].*measure = numbers[i].count();
  }
}

/// gridjudge 1.0 marked an input as public even if it was shrunk from a hidden case, so students
/// must see none of its inputs. Its rows are known by their lack of `source_checksum`.
void withdraw_from_public(Insight& insight) {
  if (insight.explanation) insight.explanation->is_public = false;
  for (Location& location : insight.locations) location.is_public = false;
}

void submission_fields(JsonForm& form, GradedSubmission& submission, const GradeResult& grade) {
  form.field("name", submission.name);
  form.field("verdict", submission.verdict);
  form.field("passed", submission.passed);
  form.field("total", submission.total);
  form.require(submission.total == grade.dataset.cases, "total", "the dataset's count of cases");
  form.require(
      is_within_verdict_limit(grade.submissions.size(), submission.total), "total",
      fmt::format("at most {} for all submissions together", counted(kMostVerdicts, "case")));
  form.if_any("score", submission.score);
  form.if_any("groups", submission.groups);
  form.if_any("student", submission.student);
  form.if_any("student_id", submission.student_id);
  form.if_any("late", submission.late);
  form.if_any("language", submission.language);
  form.if_any("limits", submission.limits);
  form.if_any("message", submission.message);
  form.if_any("left_out", submission.left_out);
  form.hash_if_any("code_checksum", submission.code_checksum);
  form.hash_if_any("source_checksum", submission.source_checksum);
  const auto failure = [&](std::string_view key, std::optional<FirstFailure>& one) {
    if (!form.is_there(key, one)) return;
    form.group(key, [&](JsonForm& fields) { failure_fields(fields, *one, submission.total); });
  };
  failure("first_failure", submission.first_failure);
  failure("failed_sample", submission.failed_sample);
  if (auto& counts = submission.mismatches;
      form.is_there("mismatches", std::ranges::max(counts) > 0)) {
    form.group("mismatches", [&](JsonForm& kinds) {
      for (std::size_t i = 0; i < counts.size(); ++i) kinds.if_any(kMismatchNames[i], counts[i]);
    });
  }
  form.group("cases", [&](JsonForm& cases) { case_fields(cases, submission); });
  if (grade.explained && submission.verdict != Verdict::ac) {
    form.derived("counterexample", nullptr);
    form.derived("diagnosis", nullptr);
  }
  insight_fields(form, submission);
  if (form.is_reading() && !submission.language.empty() && submission.source_checksum == 0)
    withdraw_from_public(submission);
}

}  // namespace

void fields_of(JsonForm& form, GradeResult& grade) {
  grade_fields(form, grade, [](JsonForm&, std::size_t) {});
  if (const auto same = grade.same_programs(); !same.empty())
    form.derived("same_programs", JsonForm::write(same));
}

void grade_fields(JsonForm& form, GradeResult& grade,
                  const std::function<void(JsonForm&, std::size_t)>& more) {
  form.field("dataset", grade.dataset);
  form.if_any("shard", grade.shard);
  form.lenient("dataset_edits", grade.dataset_edits);
  flaw_fields(form, "invalid_cases", grade.flaws.invalid);
  flaw_fields(form, "wrong_answers", grade.flaws.wrong_answers);
  form.if_any("warnings", grade.warnings);
  form.field("job", grade.job);
  form.if_any("rules", grade.rules);
  form.field("wall_seconds", grade.wall_seconds);
  json::object verdicts;
  for (int verdict = 0; Verdict(verdict) != Verdict::not_run; ++verdict) {
    verdicts[name_of(Verdict(verdict))] = grade.count_of(Verdict(verdict));
  }
  form.derived("summary",
               json::object{{"submissions", grade.submissions.size()}, {"verdicts", verdicts}});
  form.each("submissions", grade.submissions, [&](JsonForm& entry, GradedSubmission& submission) {
    submission_fields(entry, submission, grade);
    more(entry, &submission - grade.submissions.data());
  });
  form.if_any("case_names", grade.case_names);
  form.require(grade.case_names.empty() || grade.case_names.size() == grade.dataset.cases,
               "case_names", "one name for each case");
  if (!form.is_there("common_mistakes", grade.explained)) return;
  if (form.is_reading()) grade.explained = true;
  form.derived("common_mistakes", JsonForm::write(grade.common_mistakes()));
  form.derived("fail_alike", JsonForm::write(grade.groups_failing_alike()));
}

}  // namespace gridjudge
