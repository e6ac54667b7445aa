#include <algorithm>
#include <map>

#include "core/text/display.hpp"
#include "report/terminal/summaries.hpp"
#include "report/terminal/table.hpp"

namespace gridjudge {
namespace {

constexpr std::size_t kAuditRowsShown = 10;

/// Named faults get a row each. A solution has hundreds of mutants, so of those we show only the
/// ones that no case catches.
std::string faults_text(const Audit& audit) {
  Table table({{"Fault"}, {"Cases", Table::Align::right}, {"First case, or the mistake"}});
  std::vector<Fault> survivors;
  for (const auto& [fault, cases, first_case] : audit.faults) {
    if (fault.edit && cases == 0) survivors.push_back(fault);
    if (fault.edit) continue;
    table.add_row(
        {fault.name,
         cases == 0 ? "MISSED" : with_commas(cases) + (cases == audit.catches_counted ? "+" : ""),
         cases > 0 ? first_case : fault.description});
  }
  return survivors_text(survivors) + (table.is_empty() ? "" : table.render() + '\n');
}

std::string groups_text(const Audit& audit) {
  struct Tally {
    std::string_view group;
    std::size_t reached = 0;
    std::size_t total = 0;
  };
  std::vector<Tally> tallies;
  for (const auto& [point, first_case] : audit.points) {
    auto tally = std::ranges::find(tallies, point.group, &Tally::group);
    if (tally == tallies.end()) tally = tallies.insert(tally, {point.group});
    tally->reached += first_case ? 1 : 0;
    ++tally->total;
  }
  Table table({{"Coverage"}, {"Reached", Table::Align::right}, {"Of", Table::Align::right}});
  for (const auto& [group, reached, total] : tallies) {
    table.add_row({std::string(group), with_commas(reached), with_commas(total)});
  }
  return table.render();
}

std::string all_points_text(const Audit& audit) {
  Table table({{"Point"}, {"First case"}, {"What it takes"}});
  for (const auto& [point, first_case] : audit.points) {
    table.add_row({point.name, first_case.value_or("MISSED"), point.description});
  }
  return "\n" + table.render();
}

std::string missed_points_text(const Audit& audit) {
  constexpr std::size_t kShownOfAGroup = 4;
  const std::size_t missed = audit.points.size() - audit.points_reached();
  if (missed == 0) return "";
  Table table({{"Missed point"}, {"What it takes"}});
  std::map<std::string_view, std::size_t> missed_in_group;
  std::size_t shown = 0;
  for (const auto& [point, first_case] : audit.points) {
    if (first_case || ++missed_in_group[point.group] > kShownOfAGroup) continue;
    table.add_row({point.name, point.description});
    ++shown;
  }
  const std::string rest = fmt::format("and {} more; --all lists every point\n", missed - shown);
  return "\n" + table.render() + (shown < missed ? rest : "");
}

/// Counts the answers in bands by their number of digits. An answer below 1, such as the -1 of a
/// game that never ends, gets a row of its own.
std::string answers_text(const Audit& audit) {
  const std::vector<AnswerSpread::Count> counts = audit.answers.counts();
  if (counts.empty()) return "";
  std::map<std::pair<int, int>, std::uint64_t> bands;
  for (const auto& [answer, cases] : counts) {
    int low = std::min(answer, 1);
    while (low > 0 && low * 10 <= answer) low *= 10;
    const int high = low > 0 ? low * 10 - 1 : low;
    bands[{low, std::min(high, counts.back().answer)}] += cases;
  }
  Table table({{"Answer"}, {"Cases", Table::Align::right}});
  for (const auto& [band, cases] : bands) {
    const auto [low, high] = band;
    table.add_row({low == high ? std::to_string(low) : fmt::format("{} to {}", low, high),
                   with_commas(cases)});
  }
  return "\n" + table.render();
}

std::string flaws_text(const Flaws& flaws, const std::string& heading,
                       const std::string& detail_heading) {
  if (flaws.count == 0) return "";
  Table table({{heading}, {detail_heading}});
  const std::size_t shown = std::min(flaws.first.size(), kAuditRowsShown);
  for (const auto& [name, detail] : std::span(flaws.first).first(shown))
    table.add_row({name, detail});
  const std::string rest = fmt::format("and {} more\n", with_commas(flaws.count - shown));
  return "\n" + table.render() + (shown < flaws.count ? rest : "");
}

std::string verdict_text(const Audit& audit) {
  const std::size_t answers = audit.answers.counts().size();
  return fmt::format(
      "\n{}: {} of {} faults caught ({} at least twice), {} of {} coverage points reached.\n"
      "{}{}, {}, {}.\n",
      counted(audit.dataset.cases, "case"), audit.faults_caught(), audit.faults.size(),
      audit.faults_caught(2), audit.points_reached(), audit.points.size(),
      answers > 0 ? counted(answers, "distinct answer") + ", " : "",
      counted(audit.duplicates.count, "duplicate"),
      counted(audit.flaws.invalid.count, "invalid case"),
      counted(audit.flaws.wrong_answers.count, "wrong answer"));
}

}  // namespace

std::string survivors_text(std::span<const Fault> faults) {
  std::string text;
  const LineEdit* last = nullptr;
  for (const Fault& fault : faults) {
    if (!fault.edit) continue;
    const LineEdit& edit = *fault.edit;
    if (last == nullptr)
      text =
          "No case tells these edits from the solution. Add one, or see that the edit changes "
          "nothing:\n";
    if (last == nullptr || last->before != edit.before || last->line != edit.line)
      text +=
          fmt::format("\n{}:{}\n    {}\n", printable(edit.file), edit.line, printable(edit.before));
    text += fmt::format("  > {}\n", edit.after.empty() ? "(deleted)" : printable(edit.after));
    last = &edit;
  }
  return text.empty() ? text : text + '\n';
}

std::string audit_text(const Audit& audit, bool everything) {
  return faults_text(audit) + (audit.points.empty() ? "" : groups_text(audit)) +
         (everything ? all_points_text(audit) : missed_points_text(audit)) + answers_text(audit) +
         flaws_text(audit.duplicates, "Duplicate", "Same as") +
         flaws_text(audit.flaws.invalid, "Invalid case", "Cause") +
         flaws_text(audit.flaws.wrong_answers, "Wrong answer", "Cause") + verdict_text(audit);
}

}  // namespace gridjudge
