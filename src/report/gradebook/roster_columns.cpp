#include "report/gradebook/roster_columns.hpp"

#include <algorithm>
#include <functional>

#include "core/text/characters.hpp"
#include "core/text/numbers.hpp"

namespace gridjudge {
namespace {

using Columns = std::vector<std::size_t>;

Columns columns_where(const Sheet& sheet, const std::function<bool(std::size_t)>& holds) {
  Columns columns;
  for (std::size_t column = 0; column < sheet.headings().size(); ++column) {
    if (holds(column)) columns.push_back(column);
  }
  return columns;
}

Columns columns_named(const Sheet& sheet, std::string_view name) {
  return columns_where(
      sheet, [&](std::size_t at) { return equal_but_for_case(sheet.headings()[at], name); });
}

/// Canvas calls an assignment "Title (123)". Empty for any other heading.
std::string_view assignment_title(std::string_view heading) {
  if (!heading.ends_with(')')) return "";
  heading.remove_suffix(1);
  const std::size_t digits = id_in(heading).size();
  heading.remove_suffix(digits);
  return digits > 0 && heading.ends_with(" (") ? heading.substr(0, heading.size() - 2) : "";
}

std::size_t only_column(const Sheet& sheet, const Columns& found, const std::string& heading,
                        const Columns& offered) {
  if (found.size() == 1) return found[0];
  std::vector<std::string> names;
  for (const std::size_t column : found.empty() ? offered : found)
    names.push_back(fmt::format("'{}'", sheet.headings()[column]));
  const std::string trouble =
      heading.empty()
          ? "cannot tell which column takes the scores"
          : fmt::format("found {} column '{}'", found.empty() ? "no" : "more than one", heading);
  if (names.empty())
    throw UsageError("{}:1: {}; make the assignment first, and export again", sheet.path().string(),
                     trouble);
  throw UsageError("{}:1: {}; give --column one of {}", sheet.path().string(), trouble,
                   joined_by(names, ", "));
}

/// Moodle repeats the maximum in every row, with two decimals, right after the grade.
bool holds_maximum(const Sheet& sheet, std::size_t column) {
  if (column >= sheet.headings().size()) return false;
  const std::string& first = sheet.rows()[0].cells[column];
  return number_in(first) > 0.0 && std::ranges::all_of(sheet.rows(), [&](const Sheet::Row& row) {
           return row.cells[column] == first;
         });
}

/// True if each cell is a dash or has a year, as Moodle's dates do in any language.
bool holds_dates(const Sheet& sheet, std::size_t column) {
  return std::ranges::all_of(sheet.rows(), [&](const Sheet::Row& row) {
    const std::string& cell = row.cells[column];
    const auto has_digit = [](char letter, bool /*wanted*/) { return is_digit(letter); };
    return cell == "-" || std::search_n(cell.begin(), cell.end(), 4, true, has_digit) != cell.end();
  });
}

/// Finds "Last modified (grade)". In other languages it is the second column of dates after the
/// grade, as the first is the date of the hand-in.
std::optional<std::size_t> modified_column(const Sheet& sheet, std::size_t score) {
  Columns found = columns_named(sheet, "Last modified (grade)");
  if (!found.empty()) return found[0];
  found = columns_where(sheet, [&](auto at) { return at > score + 1 && holds_dates(sheet, at); });
  if (found.empty()) return std::nullopt;
  return found[std::min<std::size_t>(found.size() - 1, 1)];
}

}  // namespace

std::string RosterColumns::name_in(const Sheet::Row& row) const {
  return first_name ? row.cells[name] + ", " + row.cells[*first_name] : row.cells[name];
}

std::string_view id_in(std::string_view cell) {
  return cell.substr(cell.find_last_not_of("0123456789") + 1);
}

std::optional<double> number_in(std::string cell) {
  constexpr std::size_t kLongestNumber = 20;
  if (cell.size() > kLongestNumber || cell.find_first_not_of("-0123456789.,") != cell.npos)
    return std::nullopt;
  // Of several marks, all but the last group the thousands.
  const std::size_t last = cell.find_last_of(".,");
  if (last != cell.npos && cell.size() - last == 4) return std::nullopt;  // 1,000 may be either.
  if (last != cell.npos) cell[last] = '#';
  std::erase_if(cell, [](char mark) { return mark == '.' || mark == ','; });
  std::ranges::replace(cell, '#', '.');
  return parse_number<double>(cell);
}

RosterColumns canvas_columns(const Sheet& sheet, const std::string& heading) {
  const Columns ids = columns_named(sheet, "ID");
  if (ids.empty()) {
    throw UsageError("{}:1: found no column 'ID', expected the export of Canvas's gradebook",
                     sheet.path().string());
  }
  const auto title_of = [&](std::size_t at) { return assignment_title(sheet.headings()[at]); };
  const Columns assignments = columns_where(sheet, [&](auto at) { return !title_of(at).empty(); });
  Columns found = heading.empty() ? assignments : columns_named(sheet, heading);
  if (found.empty() && !heading.empty())
    found =
        columns_where(sheet, [&](auto at) { return equal_but_for_case(title_of(at), heading); });
  RosterColumns columns{.id = ids[0], .score = only_column(sheet, found, heading, assignments)};
  for (const Sheet::Row& row : sheet.rows()) {
    const auto is_label = [](const std::string& cell) {
      return equal_but_for_case(single_spaced(cell), "Points Possible");
    };
    if (std::ranges::none_of(row.cells, is_label)) continue;
    columns.points_row = &row;
    columns.maximum = row.cells[columns.score];
  }
  if (const Columns found_first = columns_named(sheet, "FirstName"); !found_first.empty())
    columns.first_name = found_first[0];
  // A column that is not an assignment holds a student's details or a total, and takes no scores.
  const Columns sections = columns_named(sheet, "Section");
  const bool is_a_detail = columns.score <= (sections.empty() ? columns.id : sections[0]);
  if (contains_any(in_lower_case(columns.maximum), {"read only"}) ||
      (is_a_detail && title_of(columns.score).empty())) {
    throw UsageError("{}:1: Canvas takes no scores in the column '{}'; give --column an assignment",
                     sheet.path().string(), sheet.headings()[columns.score]);
  }
  // Canvas's importer knows these columns by their order.
  for (const char* detail : {"Student", "LastName", "FirstName", "ID", "SIS User ID",
                             "SIS Login ID", "Integration ID", "Root Account", "Section"})
    std::ranges::copy(columns_named(sheet, detail), std::back_inserter(columns.uploaded));
  columns.name = columns.uploaded[0];
  columns.uploaded.push_back(columns.score);
  return columns;
}

RosterColumns moodle_columns(const Sheet& sheet, const std::string& heading) {
  // The headings are in the site's language, but the order of the columns is fixed.
  const Columns ids = columns_named(sheet, "Identifier");
  RosterColumns columns{.id = ids.empty() ? 0 : ids[0]};
  const Columns names = columns_named(sheet, "Full name");
  columns.name = names.empty() ? std::min(columns.id + 1, sheet.headings().size() - 1) : names[0];
  const Sheet::Row& first = sheet.rows()[0];
  if (const std::string& id = first.cells[columns.id]; id_in(id).empty() || id_in(id) == id) {
    throw UsageError(
        "{}:{}: found '{}', expected an identifier such as 'Participant 123', as in an "
        "assignment's grading worksheet",
        sheet.path().string(), first.line, id);
  }
  const auto may_hold_grades = [&](std::size_t at) {
    return std::ranges::all_of(sheet.rows(), [&](const Sheet::Row& row) {
      return row.cells[at].empty() || number_in(row.cells[at]);
    });
  };
  Columns found = columns_named(sheet, heading.empty() ? "Grade" : heading);
  if (found.empty() && heading.empty())
    found = columns_where(
        sheet, [&](auto at) { return holds_maximum(sheet, at + 1) && may_hold_grades(at); });
  columns.score = only_column(sheet, found, heading,
                              columns_where(sheet, [&](auto at) { return at != columns.id; }));
  if (!columns_named(sheet, "Scale").empty()) {
    throw UsageError(
        "{}:1: found the column 'Scale', expected an assignment that is graded in points",
        sheet.path().string());
  }
  const Columns maxima = columns_named(sheet, "Maximum Grade");
  if (!maxima.empty() || holds_maximum(sheet, columns.score + 1))
    columns.maximum = first.cells[maxima.empty() ? columns.score + 1 : maxima[0]];
  const bool is_the_maximum = maxima.empty() ? columns.maximum.empty() && sheet.rows().size() > 1 &&
                                                   holds_maximum(sheet, columns.score)
                                             : columns.score == maxima[0];
  if (!heading.empty() && (is_the_maximum || !may_hold_grades(columns.score))) {
    throw UsageError("{}:1: the column '{}' does not hold grades; give --column the one that does",
                     sheet.path().string(), heading);
  }
  columns.modified = modified_column(sheet, columns.score);
  // Beside the grade, Moodle imports only the feedback, which comes last.
  const std::size_t last = std::max({columns.id, columns.score + 1, columns.modified.value_or(0)});
  columns.uploaded = columns_where(sheet, [&](std::size_t at) {
    return at <= last && !equal_but_for_case(sheet.headings()[at], "Feedback comments");
  });
  return columns;
}

}  // namespace gridjudge
