#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridjudge {

/// Aligned columns for a terminal. Cells may hold users' text: it is made printable here.
class Table {
 public:
  enum class Align { left, right };
  struct Column {
    std::string_view heading;
    Align align = Align::left;
    bool is_shown = true;  ///< Rows have a cell even for a column that is not shown.
  };

  /// If every heading is empty, there is no heading row.
  explicit Table(const std::vector<Column>& columns);

  void add_row(std::vector<std::string> cells);
  bool is_empty() const { return is_empty_; }
  std::string render(std::size_t indent = 0) const;

 private:
  bool is_empty_ = true;         ///< The headings aside.
  std::vector<Column> columns_;  ///< Their headings are read only by the constructor.
  std::vector<std::size_t> widths_;
  std::vector<std::vector<std::string>> rows_;
};

}  // namespace gridjudge
