#include <cctype>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "package/open/open_problem.hpp"
#include "report/account/advice.hpp"
#include "report/html/page.hpp"
#include "report/html/parts.hpp"
#include "report/html/passages.hpp"
#include "report/html/replays.hpp"
#include "report/html/report_page.hpp"

namespace gridjudge {
namespace {

Markup header_of(const Feedback& feedback) {
  const GradedSubmission& submission = feedback.submission();
  const auto& [dataset, limits] = std::tie(feedback.grade.dataset, submission.limits);
  const Problem* const problem = native_problem_with_id(dataset.problem);
  Words facts{
      problem != nullptr ? title_of(*problem) : "",
      submission.student.empty() ? submission.name : submission.student, submission.language,
      limits ? fmt::format("{:g} s and {} MiB a case", limits->time_seconds, limits->memory_mb)
             : "",
      dataset.seed.empty() ? "" : "seed " + dataset.seed};
  std::erase(facts, "");
  return tag("h1", "",
             Markup::text("Feedback") + badge(submission.verdict, meaning_of(submission))) +
         tag("p", "subtitle", joined_by(facts, " · "));
}

Markup tiles_of(const Feedback& feedback) {
  const GradedSubmission& submission = feedback.submission();
  if (submission.verdict == Verdict::ie) return {};
  const auto tile = [](std::string_view label, std::string_view figure, const Markup& remark = {}) {
    return tag("div", "", tag("dt", "", label) + tag("dd", "", Markup::text(figure) + remark));
  };
  const Markup penalty =
      feedback.late_penalty > 0
          ? tag("small", "", fmt::format("after {:g}% off for late work", feedback.late_penalty))
          : Markup();
  return tag("dl", "tiles",
             tile("Score",
                  feedback.points ? score_text(*feedback.points, feedback.most_points) : "None yet",
                  penalty) +
                 tile("Cases passed",
                      with_commas(submission.passed) + " of " + with_commas(submission.total)));
}

/// The page may show only the start of an input, and a student needs all of it to run the program.
Markup download_link(std::string_view input) {
  if (input.size() > 4 * kMiB) return {};
  std::string address = "data:text/plain,";
  for (const unsigned char byte : input)
    address += std::isalnum(byte) != 0 ? std::string(1, static_cast<char>(byte))
                                       : fmt::format("%{:02X}", byte);
  return Markup::element("a", {{"download", "input.txt"}, {"href", std::move(address)}},
                         Markup::text("Save this input as a file"));
}

Markup hidden_cases_of(const Feedback& feedback) {
  const Verdict verdict = feedback.submission().verdict;
  if (verdict == Verdict::ce || verdict == Verdict::ie ||
      feedback.hidden_passed == feedback.hidden_total)
    return {};
  return tag("p", "",
             fmt::format(
                 "{} of {} passed. These cases are hidden, and so is what the program did on them.",
                 with_commas(feedback.hidden_passed), with_commas(feedback.hidden_total)));
}

}  // namespace

std::string feedback_page(const Feedback& feedback) {
  const GradedSubmission& submission = feedback.submission();
  const Account account = feedback.account();
  Replays replays(feedback.grade.dataset.problem);
  Markup content =
      tiles_of(feedback) +
      card(submission.verdict == Verdict::ac ? "It may have passed by luck" : "What is wrong",
           markup_of(account.cause + account.advice));
  if (const auto& explanation = submission.explanation) {
    const Markup theatre = replays.theatre_for(*explanation, ".submissions[]", /*has_still=*/true);
    content += card("An input that shows it", example_markup(account.example, theatre) +
                                                  download_link(explanation->counterexample.input));
  }
  for (const CaseAccount& each : account.cases)
    content += card(each.title, markup_of(each.passages));
  content += card("Hidden cases", hidden_cases_of(feedback)) +
             card("Groups", groups_table(feedback.groups, /*shows_verdicts=*/false));
  if (!submission.left_out.empty())
    content += tag("p", "note", "Not part of the program: " + joined_by(submission.left_out, ", "));
  return written_page("Feedback · gridjudge", header_of(feedback), content, replays.as_json());
}

}  // namespace gridjudge
