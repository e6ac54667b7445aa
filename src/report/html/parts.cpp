#include "report/html/parts.hpp"

#include <cmath>

#include <fmt/format.h>

#include "core/text/display.hpp"
#include "report/account/advice.hpp"
#include "report/html/passages.hpp"

namespace gridjudge {

Markup example_markup(const Passages& example, const Markup& theatre) {
  return tag("div", "counterexample", tag("div", "evidence", markup_of(example)) + theatre);
}

Markup groups_table(const std::vector<GroupResult>& groups, bool shows_verdicts) {
  if (groups.empty()) return {};
  const auto cell = [](const char* title, const char* style, const Markup& content) {
    return Markup::element("td", {{"class", style}, {"data-title", title}}, content);
  };
  Markup rows;
  for (const auto& [name, verdict, passed, total, score, max_score] : groups) {
    const Markup outcome = verdict == Verdict::not_run ? Markup::text("does not count")
                                                       : badge(verdict, meaning_of(verdict));
    rows += tag("tr", "row",
                tag("td", "", name) + (shows_verdicts ? cell("Verdict", "", outcome) : Markup()) +
                    cell("Passed", "number",
                         Markup::text(with_commas(passed) + " of " + with_commas(total))) +
                    cell("Score", "number", Markup::text(score_text(score, max_score))));
  }
  const Markup headings = tag("th", "", "Group") +
                          (shows_verdicts ? tag("th", "", "Verdict") : Markup()) +
                          tag("th", "number", "Passed") + tag("th", "number", "Score");
  return tag("div", "scroller",
             tag("table", "", tag("thead", "", tag("tr", "", headings)) + tag("tbody", "", rows)));
}

std::string score_text(double score, std::optional<double> most) {
  return fmt::format("{}{}", std::round(score * 100) / 100,
                     most ? fmt::format(" of {}", *most) : "");
}

Markup badge(Verdict verdict, std::string_view text) {
  return tag("span", fmt::format("badge tone-{}", name_of(verdict)), text);
}

Markup card(std::string_view title, const Markup& content) {
  return content.is_empty() ? content : tag("section", "card", tag("h2", "", title) + content);
}

}  // namespace gridjudge
