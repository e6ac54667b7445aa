#include "report/terminal/table.hpp"

#include <algorithm>

#include "core/text/display.hpp"

namespace gridjudge {

Table::Table(const std::vector<Column>& columns) : columns_(columns), widths_(columns.size()) {
  std::vector<std::string> headings;
  headings.reserve(columns.size());
  for (const Column& column : columns) headings.emplace_back(column.heading);
  if (!std::ranges::all_of(headings, &std::string::empty)) add_row(std::move(headings));
  is_empty_ = true;
}

void Table::add_row(std::vector<std::string> cells) {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    cells[i] = printable(cells[i]);
    widths_.at(i) = std::max(widths_.at(i), display_width(cells[i]));
  }
  rows_.push_back(std::move(cells));
  is_empty_ = false;
}

std::string Table::render(std::size_t indent) const {
  std::string text;
  for (const auto& cells : rows_) {
    std::string line(indent, ' ');
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (!columns_[i].is_shown) continue;
      const std::string padding(widths_[i] - display_width(cells[i]), ' ');
      line.append(columns_[i].align == Align::left ? cells[i] + padding : padding + cells[i])
          .append("  ");
    }
    text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

}  // namespace gridjudge
