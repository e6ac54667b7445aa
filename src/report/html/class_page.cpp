#include "report/html/class_page.hpp"

#include <algorithm>

#include "core/json/form.hpp"
#include "report/account/account.hpp"
#include "report/account/advice.hpp"
#include "report/account/causes.hpp"
#include "report/findings.hpp"
#include "report/html/parts.hpp"
#include "report/html/passages.hpp"
#include "report/html/replays.hpp"
#include "report/wording.hpp"

namespace gridjudge {
namespace {

std::string hint_of(const GradedSubmission& submission) {
  if (submission.first_failure && !submission.first_failure->hint.empty())
    return as_sentence(submission.first_failure->hint);
  return submission.explanation ? as_sentence(submission.explanation->counterexample.result.hint)
                                : "";
}

/// The most telling line about a failure. The grid shows which case it was.
std::string finding_of(const GradedSubmission& submission) {
  constexpr std::size_t kLongestReason = 2000;
  for (const std::string& finding : {mistake_sentence(submission), hint_of(submission)}) {
    if (!finding.empty()) return finding;
  }
  return reason_of(submission, kLongestReason);
}

/// What a failing submission may have in common with others. Empty if nothing is known.
std::string mistake_of(const GradedSubmission& submission) {
  if (submission.explanation && submission.explanation->diagnosis)
    return submission.explanation->diagnosis->description();
  if (std::string hint = hint_of(submission); !hint.empty()) return hint;
  if (!submission.locations.empty()) {
    // What follows a colon is particular to the run, such as the value of an index.
    const Location& location = submission.locations[0];
    return fmt::format("{}: {}", label_of(location.kind),
                       location.message.substr(0, location.message.find(':')));
  }
  if (submission.growth) return "Too slow on large inputs.";
  return submission.busy_line ? fmt::format("{}, in a loop or a recursion.", meaning_of(submission))
                              : "";
}

/// The one group of each failing submission, by its name.
std::map<std::string, std::string> failure_groups(const GradeResult& grade) {
  std::map<std::string, std::string> groups;
  for (const GradedSubmission& submission : grade.submissions) {
    if (submission.verdict != Verdict::ac) groups[submission.name] = mistake_of(submission);
  }
  for (Words names : grade.groups_failing_alike()) {
    std::erase_if(names, [&](const std::string& name) { return !groups[name].empty(); });
    if (names.size() < 2) continue;
    for (const std::string& name : names)
      groups[name] = fmt::format("Fails the same cases in the same way as {}.", names[0]);
  }
  for (const GradedSubmission& submission : grade.submissions) {
    if (submission.verdict == Verdict::ac || !groups[submission.name].empty()) continue;
    // A program that never ran has its cause in its row.
    groups[submission.name] = fmt::format("{}{}.", meaning_of(submission),
                                          submission.first_failure ? ", with no cause named" : "");
  }
  return groups;
}

/// Why an example submission is not as its package expects, and what its author can do.
Passages passages_of(const ExampleReview& review, const SubmissionResult& submission) {
  if (review.as_expected || submission.verdict == Verdict::ie) return {};
  const Remark remark{"Unexpected",
                      fmt::format("The package expects {}, and the verdict is {}.", review.expected,
                                  name_of(submission.verdict)),
                      review.errors};
  if (submission.verdict == Verdict::ce) return {remark};
  if (submission.verdict == Verdict::ac) {
    return {
        remark,
        Steps{{"No case catches this submission. `gridjudge check PACKAGE SUBMISSION` looks for "
               "an input that does; add that to the data.",
               "If it should be too slow, add larger cases or lower the time limit.",
               "If it is right after all, list it among the accepted ones."}}};
  }
  return {remark,
          Steps{{"Solve the failing case below by hand, to see whether the submission, the "
                 "stored answer or a limit is at fault.",
                 "If the submission is, mend it, or list it under the verdict that it gets."}}};
}

/// What the opened row of a submission shows.
Markup details_of(const GradedSubmission& submission, const Passages& review,
                  const Markup& theatre) {
  Account account = account_of(submission, submission);
  if (submission.verdict == Verdict::ie && public_message(submission) != submission.message)
    account.cause.emplace_back(Quote{Quote::Kind::message, "To the judge", submission.message});
  Markup details = markup_of(review + account.cause);
  if (!account.example.empty()) details += example_markup(account.example, theatre);
  for (auto& [index, title, passages] : account.cases) {
    const auto& first = submission.first_failure;
    if (first && first->index == index && !first->judge_message.empty())
      passages.emplace_back(Quote{Quote::Kind::message, "To the judge", first->judge_message});
    details += tag("h3", "", title) + markup_of(passages);
  }
  return details + groups_table(submission.groups, /*shows_verdicts=*/true);
}

/// Puts what the table shows of a submission in place of its lists of cases.
void condense(const SubmissionResult& submission, const std::vector<CaseGroup>& columns,
              json::object& entry) {
  std::string letters;
  for (const CaseGroup& column : columns) letters += name_of(column.verdict(submission)).front();
  entry["cases"] = letters;
  for (const char* key : {"message", "first_failure", "failed_sample", "counterexample",
                          "diagnosis", "locations", "busy_line", "growth", "groups"})
    entry.erase(key);
  if (submission.usage.empty()) return;
  const Usage peak = peak_usage(submission);
  entry["peak"] =
      json::object{{"cpu_us", peak.cpu_us}, {"memory_kib", peak.memory_kib}, {"warm", peak.warm}};
}

}  // namespace

void prepare_class_page(const GradeResult& grade, std::span<const ExampleReview> reviews,
                        json::object& data) {
  constexpr std::uint64_t kGridColumns = 64;
  const std::vector<CaseGroup> columns = group_cases(grade.dataset.cases, kGridColumns);
  const std::map<std::string, std::string> groups = failure_groups(grade);
  Replays replays(grade.dataset.problem);
  for (std::size_t index = 0; index < grade.submissions.size(); ++index) {
    const GradedSubmission& submission = grade.submissions[index];
    json::object& entry = data["submissions"].at(index).as_object();
    condense(submission, columns, entry);
    const Markup theatre =
        submission.explanation
            ? replays.theatre_for(*submission.explanation, fmt::format(".submissions[{}]", index))
            : Markup();
    const Passages review = reviews.empty() ? Passages() : passages_of(reviews[index], submission);
    entry["details"] = details_of(submission, review, theatre).source();
    entry["finding"] =
        reviews.empty() || reviews[index].errors.empty() || submission.verdict == Verdict::ce
            ? finding_of(submission)
            : as_sentence(reviews[index].errors[0]);
    if (submission.verdict != Verdict::ac) entry["group"] = groups.at(submission.name);
  }
  data["replays"] = replays.as_json();
  data.erase("case_names");

  Words warnings = joined(flaw_warnings(grade.flaws), grade.warnings);
  if (data.contains("same_programs"))
    std::ranges::transform(grade.same_programs(), std::back_inserter(warnings),
                           same_program_sentence);
  data["warnings"] = JsonForm::write(warnings);
  json::array& names = data["grid_columns"].emplace_array();
  for (const CaseGroup& column : columns) names.emplace_back(column.name(grade));
  data["cases_a_column"] = columns.empty() ? 1 : columns.front().size();
}

}  // namespace gridjudge
