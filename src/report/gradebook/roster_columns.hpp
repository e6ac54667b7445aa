#pragma once

#include <optional>

#include "report/gradebook/sheet.hpp"

namespace gridjudge {

/// Where a course tool's export has what we need.
struct RosterColumns {
  std::size_t id = 0;
  std::size_t name = 0;
  std::size_t score = 0;
  std::string maximum;  ///< As the file spells it. It may be empty.
};

// `heading` is the user's name for the column of scores, or empty.
RosterColumns canvas_columns(const Sheet& sheet, const std::string& heading);
RosterColumns moodle_columns(const Sheet& sheet, const std::string& heading);

/// The digits that end an id, as in "Participant 123". Empty in a row that is no student's.
std::string_view id_in(std::string_view cell);
/// With a decimal point or a decimal comma. Nothing for a number such as "1,000".
std::optional<double> number_in(std::string cell);

}  // namespace gridjudge
