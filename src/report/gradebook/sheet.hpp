#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/error.hpp"

namespace gridjudge {

/// Somebody's CSV file, without its empty rows.
class Sheet {
 public:
  using Cells = std::vector<std::string>;  ///< Without their quotes and the space around them.
  struct Row {
    Cells cells;
    std::size_t line = 0;
  };

  /// Commas, semicolons or tabs may part the cells. Each row must have as many as the headings.
  explicit Sheet(fs::path path);

  const fs::path& path() const { return path_; }
  char separator() const { return separator_; }
  const Cells& headings() const { return rows_[0].cells; }
  /// Those below the headings.
  std::span<const Row> rows() const { return std::span(rows_).subspan(1); }

 private:
  fs::path path_;
  char separator_ = ',';
  std::vector<Row> rows_;
};

/// One line of CSV, in which only the cells that need quotes have them.
std::string sheet_line(const Sheet::Cells& cells, char separator);

}  // namespace gridjudge
