#include <algorithm>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "report/insight_text.hpp"
#include "report/terminal/replay.hpp"
#include "report/terminal/summaries.hpp"
#include "report/turning_point.hpp"

namespace gridjudge {
namespace {

/// The second board stands below the first if there is no room beside it.
std::string side_by_side(std::string_view left, std::string_view right) {
  constexpr std::size_t kTerminalWidth = 100;
  const auto width_of = [](std::string_view lines) {
    std::size_t width = 0;
    while (!lines.empty()) width = std::max(width, take_line(lines).size());
    return width;
  };
  const std::size_t offset = width_of(left) + 4;
  if (offset + width_of(right) > kTerminalWidth) return fmt::format("{}\n{}", left, right);
  std::string text;
  while (!left.empty() || !right.empty()) {
    const std::string_view start = take_line(left);
    const std::string_view end = take_line(right);
    text += fmt::format("{:{}}{}\n", start, end.empty() ? 0 : offset, end);
  }
  return text;
}

std::string step_text(const CheckResult& result) {
  const std::optional<TurningPoint> point = turning_point(result.problem, *result.explanation);
  if (!point || point->when.empty()) return "";
  std::string boards = board_after(point->right, point->step);
  if (point->model) {
    boards = side_by_side("    The right game\n" + boards,
                          "    With the mistake\n" + board_after(*point->model, point->step));
  }
  return fmt::format("Look at {}:\n    Right game: {}\n    {} {}\n\n{}\n{}\n", point->when,
                     point->right_does,
                     point->model ? "Mistake:   " : "Program:   ", point->program_does, boards,
                     key_to(point->right));
}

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
  if (result.explanation) {
    const bool shows_limit = result.verdict == Verdict::tle && !result.rules.empty();
    return fmt::format("{} fails {}.{}\n\n{}\n{}{}", subject, failed_case(result.stages.back()),
                       shows_limit ? ' ' + printable(result.rules) : "",
                       explanation_text(result, Length::full), step_text(result),
                       fix_advice(result));
  }
  if (result.verdict == Verdict::ac) {
    return fmt::format("{} {}\n{}{}", subject, passed_cases(result),
                       result.locations.empty() ? "" : "\nWarning: it may have passed by luck.\n",
                       explanation_text(result, Length::full));
  }
  return fmt::format("{} could not be built.\n\n{}\n\n", subject, printable_lines(result.message));
}

}  // namespace gridjudge
