#pragma once

#include <optional>

#include "report/gradebook/sheet.hpp"

namespace gridjudge {

/// Where a course tool's export has what we need.
struct RosterColumns {
  std::size_t id = 0;
  std::size_t name = 0;
  std::optional<std::size_t> first_name;  ///< Canvas can give it a column of its own.
  std::size_t score = 0;
  std::optional<std::size_t> modified;  ///< Moodle's "Last modified (grade)".
  /// The columns of an upload. The tool would import the others too, and so undo whatever has been
  /// changed in them since the export.
  std::vector<std::size_t> uploaded;
  const Sheet::Row* points_row = nullptr;  ///< Canvas's "Points Possible".
  std::string maximum;                     ///< As the file spells it. It may be empty.

  /// The student's name, as "Last, First" where it has two columns.
  std::string name_in(const Sheet::Row& row) const;
};

// `heading` is the user's name for the column of scores, or empty.
RosterColumns canvas_columns(const Sheet& sheet, const std::string& heading);
RosterColumns moodle_columns(const Sheet& sheet, const std::string& heading);

/// The digits that end an id, as in "Participant 123". Empty in a row that is no student's.
std::string_view id_in(std::string_view cell);
/// With a decimal point or a decimal comma. Nothing for a number such as "1,000", or for "inf".
std::optional<double> number_in(std::string cell);

}  // namespace gridjudge
