#include <algorithm>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "report/account/account.hpp"
#include "report/account/turning_point.hpp"
#include "report/terminal/summaries.hpp"

namespace gridjudge {
namespace {

std::string fix_advice(const CheckResult& result) {
  if (!result.fix_search)
    return result.can_be_edited ? "`check --fix` looks for one small edit that mends it.\n\n" : "";
  if (std::ranges::count(result.locations, Location::Kind::fix, &Location::kind) > 0) return "";
  const auto& [edits, tried, file] = *result.fix_search;
  const std::string offered =
      counted(edits, "small edit") +
      (file.empty() ? "" : fmt::format(" of {}, the one file searched,", printable(file)));
  if (edits == 0)
    return "No fix was looked for: only plain C, C++, Java and Python are edited.\n\n";
  if (tried == edits) return fmt::format("None of {} mends it.\n\n", offered);
  return fmt::format("The likeliest {} of {} do not mend it; a larger --fix-budget tries more.\n\n",
                     with_commas(tried), offered);
}

std::string failed_case(const CheckStage& stage) {
  constexpr std::array<std::string_view, 7> kKinds{"given", "stored", "small", "fresh",
                                                   "large", "suite",  "fresh"};
  if (stage.origin == CaseOrigin::given) return "the given input";
  return fmt::format("{} case {}", kKinds.at(static_cast<std::size_t>(stage.origin)),
                     with_commas(stage.cases));
}

std::string passed_cases(const CheckResult& result) {
  constexpr std::array<std::string_view, 7> kKinds{
      "given", "stored", "small", "of any size", "of the largest", "of the suite", "fresh"};
  std::string list;
  for (const CheckStage& stage : result.stages) {
    if (stage.origin == CaseOrigin::given)
      return "passes the given input, so there is nothing to shrink.";
    if (!list.empty()) list += &stage == &result.stages.back() ? " and " : ", ";
    list += fmt::format("{} {}", with_commas(stage.cases),
                        kKinds.at(static_cast<std::size_t>(stage.origin)));
  }
  return fmt::format("passed all {} in {:.1f} s: {}.", counted(result.cases_tried, "case"),
                     result.wall_seconds, list);
}

}  // namespace

std::string check_text(const CheckResult& result) {
  const std::string subject =
      fmt::format("{}: {}", name_of(result.verdict), printable(result.source));
  const Account account = account_of(result);
  if (result.explanation) {
    const bool shows_limit = result.verdict == Verdict::tle && !result.rules.empty();
    return fmt::format("{} fails {}.{}\n\n{}\n{}", subject, failed_case(result.stages.back()),
                       shows_limit ? ' ' + printable(result.rules) : "",
                       text_of(account.cause + account.example +
                               marked_step(result.problem, *result.explanation) + account.advice),
                       fix_advice(result));
  }
  if (result.verdict == Verdict::ac) {
    return fmt::format("{} {}\n{}{}", subject, passed_cases(result),
                       result.locations.empty() ? "" : "\nWarning: it may have passed by luck.\n",
                       account.text());
  }
  return fmt::format("{} could not be built.\n\n{}\n", subject,
                     text_of(account.cause + account.advice));
}

}  // namespace gridjudge
