#include "jobs/late_work.hpp"

#include <algorithm>
#include <set>

#include "core/files/overwrite.hpp"
#include "core/text/display.hpp"
#include "report/json/report_json.hpp"
#include "submissions/code/fingerprint.hpp"

namespace gridjudge::jobs {

EarlierRows::EarlierRows(const fs::path& path, const GradeResult& now,
                         std::span<const Submission> submissions) {
  if (opening_of(path).find("\"kind\": \"grade\"") == std::string::npos) return;
  earlier_ = std::get<GradeResult>(read_report(path).result);
  std::set<std::string_view> names;
  std::set<std::string_view> ids;
  for (const Submission& submission : submissions) {
    names.insert(submission.name);
    if (!submission.student_id.empty()) ids.insert(submission.student_id);
  }
  const auto is_replaced = [&](const SubmissionResult& row) {
    return names.contains(row.name) || ids.contains(row.student_id);
  };
  std::ranges::copy_if(earlier_.submissions, std::back_inserter(replaced_), is_replaced);
  std::erase_if(earlier_.submissions, is_replaced);

  const auto terms = [](const GradeResult& grade) {
    return std::tuple(grade.dataset.cases, grade.dataset.checksums, grade.job.kind,
                      grade.job.limits, grade.job.rules_checksum);
  };
  if (earlier_.submissions.empty() || terms(earlier_) == terms(now)) return;
  throw UsageError(
      "{}: this report has {} that this call lacks, such as {}, graded on other data, rules or "
      "limits; "
      "give the same ones to keep them, or another --report",
      path.string(), counted(earlier_.submissions.size(), "row"), earlier_.submissions[0].name);
}

void EarlierRows::settle_lateness(GradeResult& now, bool is_late) const {
  std::map<std::string_view, const SubmissionResult*> before;
  for (const SubmissionResult& row : replaced_)
    before[row.student_id.empty() ? row.name : row.student_id] = &row;
  for (SubmissionResult& row : now.submissions) {
    const auto found = before.find(row.student_id.empty() ? row.name : row.student_id);
    const SubmissionResult* const earlier = found != before.end() ? found->second : nullptr;
    // Outputs have no checksum, and are known by their verdicts.
    const bool is_unchanged = earlier != nullptr && earlier->code_checksum == row.code_checksum &&
                              (row.code_checksum != 0 || earlier->verdicts == row.verdicts);
    // A new layout that earns nothing is not late. That also spares unchanged work in a report
    // whose fingerprints left the layout out.
    const bool gains_nothing = earlier != nullptr && row.code_checksum != 0 &&
                               have_same_lexemes(earlier->code_checksum, row.code_checksum) &&
                               row.passed <= earlier->passed && row.score == earlier->score;
    row.late |= is_unchanged || gains_nothing ? earlier->late : is_late;
    if (earlier == nullptr || is_unchanged || earlier->passed <= row.passed) continue;
    now.warnings.push_back(fmt::format("{} passes {} now, and replaces a row that passed {}",
                                       row.name, counted(row.passed, "case"), earlier->passed));
  }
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
