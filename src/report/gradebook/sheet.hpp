#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/error.hpp"

namespace gridjudge {

/// Somebody's CSV file, in which single cells can be changed while every other byte stays.
class Sheet {
 public:
  struct Cell {
    std::string text;  ///< Without its quotes and the space around it.
    std::size_t begin = 0;
    std::size_t end = 0;
  };
  struct Row {
    std::vector<Cell> cells;
    std::size_t line = 0;
  };

  /// Commas, semicolons or tabs may part the cells. Each row must have as many as the headings.
  explicit Sheet(fs::path path);

  const fs::path& path() const { return path_; }
  char separator() const { return separator_; }
  const std::vector<Cell>& headings() const { return rows_[0].cells; }
  /// Those below the headings.
  std::span<const Row> rows() const { return std::span(rows_).subspan(1); }

  /// Call it in the order of the file.
  void set(const Cell& cell, const std::string& text);
  std::string text() const { return changed_ + original_.substr(copied_); }

 private:
  fs::path path_;
  std::string original_;
  char separator_ = ',';
  std::vector<Row> rows_;
  std::string changed_;  ///< What the first `copied_` bytes have become.
  std::size_t copied_ = 0;
};

}  // namespace gridjudge
