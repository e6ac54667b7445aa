#include <algorithm>
#include <chrono>
#include <ctime>
#include <map>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "report/gradebook/formats.hpp"
#include "report/gradebook/roster_students.hpp"

namespace gridjudge {
namespace {

/// The decimal mark of the first number in the file that has one. Failing that, it is a comma if
/// semicolons part the cells, and otherwise a point.
char decimal_mark_of(const Sheet& sheet) {
  for (const Sheet::Row& row : sheet.rows()) {
    for (const std::string& cell : row.cells) {
      const std::size_t mark = cell.find_last_of(".,");
      if (mark != std::string::npos && number_in(cell)) return cell[mark];
    }
  }
  return sheet.separator() == ';' ? ',' : '.';
}

/// The date for the column "Last modified (grade)". Moodle skips a row if the grade was changed
/// after that date. It reads its own dates only in English, and takes the dash of an ungraded row
/// for 1970, so we write a date that it can read. The time of the download protects a mark that
/// somebody has given since. With --replace-scores we give the present time, which replaces it.
std::string date_for_moodle(const RosterOptions& options) {
  using std::chrono::system_clock;
  const system_clock::time_point time =
      options.replaces_scores ? system_clock::now()
                              : std::chrono::file_clock::to_sys(fs::last_write_time(options.file));
  const std::time_t seconds = system_clock::to_time_t(time);
  std::tm parts{};
  std::array<char, 64> text{};
  std::strftime(text.data(), text.size(), "%FT%T+00:00", gmtime_r(&seconds, &parts));
  return text.data();
}

std::string_view heading_of_list(Authors::Kind kind) {
  switch (kind) {
    case Authors::Kind::canvas_group:
      return "groups, whose score Canvas passes from the one member to the others";
    case Authors::Kind::other_name:
      return "hand-ins with the id of a student of another name, so nobody gets their score";
    case Authors::Kind::equal_groups:
      return "hand-ins with a name that fits several groups, so nobody gets their score";
    default:
      return "hand-ins with no student";
  }
}

class RosterFiller {
 public:
  RosterFiller(const GradeResult& grade, const ScoreOptions& scoring, const RosterOptions& options)
      : options_(options),
        sheet_(options.file),
        columns_((options.is_moodle ? moodle_columns : canvas_columns)(sheet_, options.column)),
        scoring_(with_points(scoring)),
        scorer_(grade, scoring_) {
    find_authors(grade.submissions);
  }

  FilledRoster fill() && {
    upload(sheet_.headings());
    for (const Sheet::Row& row : sheet_.rows()) {
      if (&row == columns_.points_row) upload(row.cells);
      if (!id_of(row).empty()) fill_row(row);
    }
    if (options_.is_moodle && !columns_.modified) {
      filled_.warnings.emplace_back(
          "the worksheet lacks the column 'Last modified (grade)', and Moodle refuses a file "
          "without it; download the worksheet again");
    }
    std::ranges::copy(scorer_.warnings(), std::back_inserter(filled_.warnings));
    for (const auto& [what, names] : listed_)
      filled_.warnings.push_back(fmt::format("{}: {}", what, joined_by(names, "; ")));
    filled_.column = sheet_.headings()[columns_.score];
    return std::move(filled_);
  }

 private:
  ScoreOptions with_points(ScoreOptions scoring) {
    const std::optional<double> maximum = number_in(columns_.maximum);
    if (!scoring.points && !(maximum > 0.0)) {
      throw UsageError(
          "{}: found '{}' in {}, expected the maximum score, such as 20.00; correct that, or give "
          "--points",
          sheet_.path().string(), printable(columns_.maximum),
          options_.is_moodle ? "the column after the grade" : "the row 'Points Possible'");
    }
    if (scoring.points && maximum && scoring.points != maximum) {
      filled_.warnings.push_back(fmt::format("--points is {:g}, but the column's maximum is {:g}",
                                             *scoring.points, *maximum));
    }
    if (!scoring.points) scoring.points = maximum;
    return scoring;
  }

  void find_authors(std::span<const GradedSubmission> hand_ins) {
    const std::vector<Authors> all =
        (options_.is_moodle ? moodle_authors : canvas_authors)(hand_ins, sheet_, columns_);
    for (std::size_t index = 0; index < all.size(); ++index) {
      const auto& [kind, rows] = all[index];
      if (all[index].are_sure()) {
        for (const Sheet::Row* row : rows) hand_ins_[row].push_back(&hand_ins[index]);
      }
      if (kind == Authors::Kind::known) continue;
      std::string& line =
          listed_[heading_of_list(kind)].emplace_back(printable(hand_ins[index].name));
      if (!rows.empty()) line += " and " + student_in(*rows[0]);
    }
    if (!hand_ins_.empty()) return;
    std::string causes;
    for (const auto& [what, names] : listed_)
      causes += fmt::format(" ({}: {})", what, list_some(names));
    throw UsageError(
        "{}: no id in the column '{}' is that of a submission, so nobody would get a score{}. "
        "Grade "
        "the download of this very course and assignment, or name each submission after its "
        "student's id, such as '{}'",
        sheet_.path().string(), printable(sheet_.headings()[columns_.id]), causes,
        printable(id_of(sheet_.rows().back())));
  }

  /// Both tools keep two decimals.
  std::string spelled(double points) const {
    std::string text = fmt::format("{:.2f}", points);
    text[text.size() - 3] = decimal_mark_;
    return text;
  }

  std::string_view id_of(const Sheet::Row& row) const {
    const std::string_view cell = row.cells[columns_.id];
    return options_.is_moodle ? id_in(cell) : cell;
  }

  std::string student_in(const Sheet::Row& row) const {
    return printable(fmt::format("{} ({})", columns_.name_in(row), id_of(row)));
  }

  /// Nothing if the student is to be left as they are.
  std::optional<std::string> new_score_of(const Sheet::Row& row) {
    const auto found = hand_ins_.find(&row);
    if (found == hand_ins_.end()) {
      const bool may_be_in_a_group = listed_.contains(heading_of_list(Authors::Kind::canvas_group));
      listed_[may_be_in_a_group ? "students who get a group's score from Canvas, or have no hand-in"
                                : "students with no hand-in, left as they were"]
          .push_back(student_in(row));
      return std::nullopt;
    }
    if (found->second.size() > 1) {
      listed_["students with several hand-ins, left as they were"].push_back(student_in(row));
      return std::nullopt;
    }
    const std::optional<double> points = scorer_.points_of(*found->second[0]);
    if (!points) return std::nullopt;
    const std::string& held = row.cells[columns_.score];
    std::string earned = spelled(*points);
    if (number_in(held) == number_in(earned)) return std::nullopt;
    if (held.empty() || options_.replaces_scores) return earned;
    listed_["scores that were kept, as --replace-scores is not given"].push_back(
        fmt::format("{} has {} and earns {}", student_in(row), printable(held), earned));
    return std::nullopt;
  }

  /// A row without a new score stays out of the upload, because its old score may be out of date.
  /// The exception is a row with no score in Moodle, which ignores it. Canvas would take an empty
  /// cell as an order to erase the student's mark, or their group's.
  void fill_row(const Sheet::Row& row) {
    Sheet::Cells cells = row.cells;
    if (std::optional<std::string> score = new_score_of(row)) {
      cells[columns_.score] = std::move(*score);
      if (columns_.modified) cells[*columns_.modified] = date_;
      ++filled_.scores;
    } else if (!options_.is_moodle || !cells[columns_.score].empty()) {
      return;
    }
    upload(cells);
  }

  void upload(const Sheet::Cells& cells) {
    Sheet::Cells kept;
    for (const std::size_t column : columns_.uploaded) kept.push_back(cells[column]);
    // Canvas reads no tabs.
    filled_.text += sheet_line(kept, sheet_.separator() == ';' ? ';' : ',');
  }

  const RosterOptions& options_;
  FilledRoster filled_;
  Sheet sheet_;
  char decimal_mark_ = decimal_mark_of(sheet_);
  std::string date_ = date_for_moodle(options_);
  RosterColumns columns_;
  ScoreOptions scoring_;
  Scorer scorer_;
  std::map<const Sheet::Row*, std::vector<const GradedSubmission*>> hand_ins_;
  std::map<std::string_view, std::vector<std::string>> listed_;  ///< By the list's heading.
};

}  // namespace

FilledRoster fill_roster(const GradeResult& grade, const ScoreOptions& scoring,
                         const RosterOptions& options) {
  return RosterFiller(grade, scoring, options).fill();
}

}  // namespace gridjudge
