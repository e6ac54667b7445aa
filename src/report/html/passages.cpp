#include "report/html/passages.hpp"

#include <fmt/format.h>

#include "core/text/characters.hpp"
#include "report/wording.hpp"

namespace gridjudge {
namespace {

/// With a mark on the first token that differs from the rival's, unless each is a single token.
Markup with_difference(std::string_view text, std::string_view rival) {
  std::string_view rest = text;
  for (bool is_first = true; !rival.empty() || !is_first; is_first = false) {
    const std::string_view token = take_token(rest);
    if (token.empty()) break;
    if (token == take_token(rival)) continue;
    if (is_first && is_blank(rest) && is_blank(rival)) break;
    return Markup::text(text.substr(0, token.data() - text.data())) + tag("mark", "", token) +
           Markup::text(rest);
  }
  return Markup::text(text);
}

/// What stands between backticks is set as code.
Markup prose(std::string_view text) {
  const std::vector<std::string> parts = parted_by(text, '`');
  if (parts.size() % 2 == 0) return Markup::text(text);
  Markup markup;
  for (std::size_t at = 0; at < parts.size(); ++at)
    markup += at % 2 == 0 ? Markup::text(parts[at]) : tag("code", "", parts[at]);
  return markup;
}

Markup lay_out(const Remark& remark) {
  Markup content = tag("b", "", remark.label) + prose(' ' + as_sentence(remark.text));
  for (const std::string& detail : remark.details) content += tag("span", "detail", detail);
  return tag("p", "callout", content);
}

Markup lay_out(const Steps& steps) {
  Markup items;
  for (const std::string& item : steps.items) items += tag("li", "", prose(item));
  return tag("div", "callout steps tone-AC", tag("b", "", Steps::kLabel) + tag("ol", "", items));
}

Markup lay_out(const Quote& quote) {
  constexpr std::array kStyles{"input", "answer", "message"};
  return tag(
      "figure", kStyles.at(static_cast<std::size_t>(quote.kind)),
      tag("figcaption", "", quote.label) +
          Markup::element("pre", {{"tabindex", "0"}}, with_difference(quote.text, quote.rival)));
}

Markup lay_out(const Listing& listing) {
  const auto row = [](std::string number, std::string_view text, const char* style) {
    return Markup::element("span", {{"class", style}, {"data-line", std::move(number)}},
                           Markup::text(fmt::format("{}\n", text)));
  };
  if (listing.diff.empty())
    return tag("pre", "listing", row(std::to_string(listing.line), listing.text, ""));
  constexpr int kHeadLines = 3;
  Markup rows;
  std::string_view diff = listing.diff;
  for (int number = 0; !diff.empty(); ++number) {
    const std::string_view line = take_line(diff);
    if (number >= kHeadLines && (line.starts_with('+') || line.starts_with('-')))
      rows += row({line[0]}, line.substr(1), line[0] == '+' ? "tone-AC" : "tone-WA");
  }
  return tag("pre", "listing", rows);
}

Markup lay_out(const BarChart& chart) {
  Markup rows;
  for (const auto& [name, figure, length] : chart.bars) {
    const Markup bar =
        Markup::element("i", {{"style", fmt::format("width: {:.0f}%", 100 * length)}}, {});
    rows += tag("dt", "", name) + tag("dd", "meter", bar) + tag("dd", "", figure);
  }
  return tag("figure", "", tag("figcaption", "", chart.label) + tag("dl", "bars tone-TLE", rows));
}

}  // namespace

Markup markup_of(const Passages& passages) {
  Markup markup;
  for (const Passage& passage : passages)
    markup += std::visit([](const auto& each) { return lay_out(each); }, passage);
  return markup.is_empty() ? markup : tag("div", "passages", markup);
}

}  // namespace gridjudge
