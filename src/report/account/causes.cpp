#include "report/account/causes.hpp"

#include <cmath>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"

namespace gridjudge {
namespace {

std::string place_of(const SourceLine& line) {
  return line.line == 0 ? line.file : fmt::format("{}:{}", line.file, line.line);
}

std::string_view sentence_on(const BusyLine& busy) {
  return busy.starts_loop ? "the program spends its time going round this loop"
                          : "the program spends its time running this line again and again";
}

std::string fault_names(const Diagnosis& diagnosis) {
  return joined_by(joined({diagnosis.fault}, diagnosis.alternatives), " or ");
}

std::string sentence_on(std::optional<double> exponent) {
  const std::string start =
      "The program ends on smaller inputs, but its time grows with their size";
  if (!exponent) return start + '.';
  if (*exponent > 4) return start + ", and faster and faster, as when all possibilities are tried.";
  return fmt::format("{}. Twice the size takes about {:.0f} times as long{}.", start,
                     std::max(2.0, std::exp2(*exponent)),
                     *exponent < 1.5 ? "" : ", as with a loop inside a loop");
}

}  // namespace

std::string_view label_of(Location::Kind kind) {
  constexpr std::array<std::string_view, 3> kLabels{"Undefined behaviour", "Crash", "Fix"};
  return kLabels.at(static_cast<std::size_t>(kind));
}

Passages passages_of(const Location& location) {
  Passages passages{Remark{fmt::format("{} at {}", label_of(location.kind), place_of(location)),
                           location.message}};
  if (location.line > 0)
    passages.emplace_back(Listing{location.line, location.text, location.diff});
  return passages;
}

Passages passages_of(const BusyLine& busy) {
  return {Remark{"Busy at " + place_of(busy), std::string(sentence_on(busy))},
          Listing{busy.line, busy.text}};
}

Passages passages_of(const Growth& growth) {
  constexpr std::size_t kMostBars = 5;
  constexpr std::array<std::string_view, 3> kSizes{"count of values", "count of characters",
                                                   "largest number"};
  BarChart chart{fmt::format("Time by the {} in the input",
                             kSizes.at(static_cast<std::size_t>(growth.measure)))};
  for (const auto& [size, seconds] :
       std::span(growth.points).last(std::min(kMostBars, growth.points.size())))
    chart.bars.push_back({with_commas(size), fmt::format("{:.2f} s", seconds),
                          seconds / std::max(seconds, growth.limit_seconds)});
  chart.bars.push_back(
      {with_commas(growth.failing_size), fmt::format("over {:g} s", growth.limit_seconds), 1});
  return {Remark{"Too slow", sentence_on(growth.exponent())}, std::move(chart)};
}

Remark remark_on(const Diagnosis& diagnosis) {
  return {"Likely mistake",
          diagnosis.description(),
          {fmt::format("That is {}. It fits all {} compared, and predicts {} exactly.",
                       fault_names(diagnosis), counted(diagnosis.cases_compared, "case"),
                       counted(diagnosis.failures_predicted, "failure"))}};
}

std::string location_sentence(const Location& location) {
  return fmt::format("{}: {}", place_of(location), location.message);
}

std::string mistake_sentence(const Insight& insight) {
  if (insight.explanation && insight.explanation->diagnosis)
    return insight.explanation->diagnosis->description();
  if (!insight.locations.empty()) return location_sentence(insight.locations[0]);
  const auto& busy = insight.busy_line;
  return busy ? fmt::format("{}: {}", place_of(*busy), sentence_on(*busy)) : "";
}

std::optional<std::string> known_cause(const Insight& insight) {
  const Explanation& explanation = *insight.explanation;
  const CaseResult& result = explanation.counterexample.result;
  if (explanation.diagnosis) return fault_names(*explanation.diagnosis);
  if (!insight.locations.empty()) return "see " + place_of(insight.locations[0]);
  if (insight.busy_line) return "see " + place_of(*insight.busy_line);
  if (explanation.other_run) return "answers differently on the same input";
  if (!result.hint.empty()) return "see the hint";
  std::string_view message = result.message;
  if (message.empty()) return std::nullopt;
  return std::string(take_line(message));
}

}  // namespace gridjudge
