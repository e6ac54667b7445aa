#include "report/account/passage.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "core/text/encoding.hpp"

namespace gridjudge {
namespace {

std::string indented_block(std::string_view text) {
  std::string block;
  while (!text.empty()) {
    const std::string line = printable_lines(take_line(text));
    block += line.empty() ? "\n" : fmt::format("    {}\n", line);
  }
  return block;
}

bool fits_beside_label(const Quote& quote) {
  return quote.kind != Quote::Kind::input && !contains_any(trim(quote.text), {"\n", "\r"});
}

std::string lines_of(const Remark& remark) {
  return printable(remark.label + (remark.text.empty() ? ":" : ": ") + remark.text) + '\n' +
         indented_block(joined_by(remark.details, "\n"));
}

std::string lines_of(const Steps& steps) {
  std::string text = fmt::format("{}:\n", Steps::kLabel);
  for (const std::string& item : steps.items) text += fmt::format("  - {}\n", printable(item));
  return text;
}

std::string lines_of(const Quote& quote) {
  const std::string label = printable(quote.label) + ':';
  std::string_view text = quote.text;
  if (fits_beside_label(quote)) return fmt::format("{:<9} {}\n", label, printable(take_line(text)));
  return label + (quote.kind == Quote::Kind::input ? "\n\n" : "\n") + indented_block(text);
}

std::string lines_of(const Listing& listing) {
  if (!listing.diff.empty()) return printable_lines(with_unix_lines(listing.diff));
  return fmt::format("{:>7} | {}\n", listing.line, printable_lines(listing.text));
}

std::string lines_of(const BarChart& chart) {
  constexpr int kLongestBar = 30;
  std::string text = chart.label + ":\n";
  for (const auto& [name, figure, length] : chart.bars) {
    const std::string bar(std::lround(std::clamp(length, 0.0, 1.0) * kLongestBar), '#');
    text += fmt::format("{:>14}  {:{}}  {}\n", name, bar, kLongestBar, figure);
  }
  return text;
}

/// A listing belongs to its remark, and answers stand together.
bool follows_closely(const Passage& passage, const Passage& before) {
  const auto* const quote = std::get_if<Quote>(&passage);
  const auto* const quote_before = std::get_if<Quote>(&before);
  return std::holds_alternative<Listing>(passage) ||
         (quote != nullptr && quote_before != nullptr && quote->kind != Quote::Kind::input &&
          quote_before->kind == Quote::Kind::answer);
}

}  // namespace

std::string text_of(const Passages& passages) {
  std::string text;
  for (std::size_t at = 0; at < passages.size(); ++at) {
    if (at > 0 && !follows_closely(passages[at], passages[at - 1])) text += '\n';
    text += std::visit([](const auto& passage) { return lines_of(passage); }, passages[at]);
  }
  return text;
}

}  // namespace gridjudge
