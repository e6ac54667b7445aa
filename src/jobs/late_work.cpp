#include "jobs/late_work.hpp"

#include <algorithm>
#include <set>

#include "core/text/display.hpp"
#include "report/json/report_json.hpp"
#include "source/fingerprint.hpp"

namespace gridjudge::jobs {
namespace {

auto terms_of(const GradeResult& grade) {
  return std::tuple(grade.dataset.cases, grade.dataset.checksums, grade.job.kind, grade.job.limits,
                    grade.job.rules_checksum);
}

const std::string& author_of(const SubmissionResult& row) {
  return row.student_id.empty() ? row.name : row.student_id;
}

/// Outputs have no checksum, so they count as the same if their verdicts are. A program whose white
/// space alone has changed counts as the same unless it now earns more. That also covers the rows
/// of release 1.0, whose checksums ignored all white space.
bool is_same_work(const SubmissionResult& earlier, const SubmissionResult& row) {
  if (row.code_checksum == 0) return earlier.code_checksum == 0 && earlier.verdicts == row.verdicts;
  return earlier.code_checksum == row.code_checksum ||
         (have_same_lexemes(earlier.code_checksum, row.code_checksum) &&
          row.passed <= earlier.passed && row.score == earlier.score);
}

}  // namespace

std::optional<GradeResult> earlier_grades_at(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored) || fs::is_empty(path)) return std::nullopt;
  Report report = read_report(path);
  if (auto* grade = std::get_if<GradeResult>(&report.result)) return std::move(*grade);
  throw UsageError("{}: {}", path.string(), wrong_kind(report.kind(), "grade, for --resume"));
}

void keep_lateness_from(const fs::path& path, GradeResult& now) try {
  const GradeResult earlier = earlier_grades_at(path).value_or(GradeResult());
  std::map<std::string_view, const SubmissionResult*> late;
  for (const SubmissionResult& row : earlier.submissions) {
    if (row.late) late.emplace(author_of(row), &row);
  }
  for (SubmissionResult& row : now.submissions) {
    const auto found = late.find(author_of(row));
    row.late |= found != late.end() && is_same_work(*found->second, row);
  }
} catch (const UsageError&) {
  // What is being replaced is no grade report, and so has no late marks.
}

EarlierRows::EarlierRows(GradeResult earlier, const fs::path& path, const GradeResult& now,
                         std::span<const Submission> submissions)
    : earlier_(std::move(earlier)), has_same_terms_(terms_of(earlier_) == terms_of(now)) {
  std::set<std::string_view> names;
  std::set<std::string_view> ids;
  for (const Submission& submission : submissions) {
    names.insert(submission.name);
    if (!submission.student_id.empty()) ids.insert(submission.student_id);
  }
  const auto is_replaced = [&](const SubmissionResult& row) {
    return names.contains(row.name) || ids.contains(row.student_id);
  };
  for (const GradedSubmission& row : earlier_.submissions) {
    if (is_replaced(row)) replaced_.emplace(author_of(row), row);
  }
  std::erase_if(earlier_.submissions, is_replaced);
  // A shard's rows move to other shards when the class changes, and `merge` sees to those.
  if (now.shard) earlier_.submissions.clear();

  if (earlier_.submissions.empty() || has_same_terms_) return;
  throw UsageError(
      "{}: this report has {} that this call lacks, such as {}, graded on other data, rules or "
      "limits; "
      "give the same ones to keep them, or another --report",
      path.string(), counted(earlier_.submissions.size(), "row"), earlier_.submissions[0].name);
}

const GradedSubmission* EarlierRows::replaced_by(const SubmissionResult& row) const {
  const auto found = replaced_.find(author_of(row));
  return found != replaced_.end() ? &found->second : nullptr;
}

void EarlierRows::settle_lateness(GradeResult& now, bool is_late) const {
  for (SubmissionResult& row : now.submissions) {
    const SubmissionResult* const earlier = replaced_by(row);
    // A failure of ours may have left no checksum to compare, and must not make anybody late.
    const bool is_unchanged =
        earlier != nullptr && (is_same_work(*earlier, row) ||
                               (earlier->verdict == Verdict::ie && earlier->code_checksum == 0));
    row.late |= is_unchanged ? earlier->late : is_late;
    if (earlier == nullptr || earlier->passed <= row.passed) continue;
    now.warnings.push_back(fmt::format("{} passes {} now, and replaces a row that passed {}",
                                       row.name, counted(row.passed, "case"), earlier->passed));
  }
}

std::vector<GradedSubmission*> EarlierRows::hand_on_explanations(GradeResult& now) const {
  const bool wants_explanations = now.explained;
  std::vector<GradedSubmission*> unexplained;
  for (GradedSubmission& row : now.submissions) {
    const GradedSubmission* const earlier = replaced_by(row);
    // An explanation names files and lines, so even a new comment outdates it. Where a row has no
    // checksum to tell that, its explanation is kept only if no new one is to be made.
    const bool still_holds =
        earlier != nullptr && has_same_terms_ && earlier->verdicts == row.verdicts &&
        (earlier->source_checksum != 0 ? earlier->source_checksum == row.source_checksum
                                       : !wants_explanations && is_same_work(*earlier, row));
    if (still_holds && (earlier->explanation || (earlier->was_inspected && !row.first_failure))) {
      static_cast<Insight&>(row) = *earlier;
      now.explained = true;
    } else {
      unexplained.push_back(&row);
    }
  }
  return unexplained;
}

void EarlierRows::add_to(GradeResult& now) && {
  if (earlier_.submissions.empty()) return;
  now.warnings.push_back(
      fmt::format("kept {} of the earlier report", counted(earlier_.submissions.size(), "row")));
  now.submissions.insert(now.submissions.begin(),
                         std::make_move_iterator(earlier_.submissions.begin()),
                         std::make_move_iterator(earlier_.submissions.end()));
  now.explained |= earlier_.explained;
  now.job.stop_on_fail |= earlier_.job.stop_on_fail;
  now.job.confinement = std::max(now.job.confinement, earlier_.job.confinement);
  note_class(now.submissions, now.job);
}

}  // namespace gridjudge::jobs
