#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/ranges.h>

#include "core/text/display.hpp"
#include "report/gradebook/formats.hpp"
#include "report/gradebook/roster_columns.hpp"
#include "submissions/names.hpp"

namespace gridjudge {
namespace {

/// That of the file's first number that has one, or else the one that goes with its separator.
char decimal_mark_of(const Sheet& sheet) {
  for (const Sheet::Row& row : sheet.rows()) {
    for (const Sheet::Cell& cell : row.cells) {
      const std::size_t mark = cell.text.find_last_of(".,");
      if (mark != std::string::npos && number_in(cell.text)) return cell.text[mark];
    }
  }
  return sheet.separator() == ';' ? ',' : '.';
}

class RosterFiller {
 public:
  RosterFiller(const GradeResult& grade, const ScoreOptions& scoring, const RosterOptions& options)
      : options_(options),
        sheet_(options.file),
        columns_((options.is_moodle ? moodle_columns : canvas_columns)(sheet_, options.column)),
        scoring_(with_points(scoring)),
        scorer_(grade, scoring_) {
    for (const GradedSubmission& submission : grade.submissions) {
      // Without a course tool's names, a hand-in may be named after the id.
      const std::string id = submission.student_id.empty() ? std::string(stem_part(submission.name))
                                                           : submission.student_id;
      hand_ins_[id].push_back(&submission);
    }
  }

  FilledRoster fill() && {
    for (const Sheet::Row& row : sheet_.rows()) {
      if (!id_of(row).empty()) fill_row(row);
    }
    if (matched_.empty()) {
      throw UsageError(
          "{}: no id in the column '{}', such as '{}', is that of a hand-in, such as '{}'; give "
          "the export of the course and tool that the download came from",
          sheet_.path().string(), sheet_.headings()[columns_.id].text,
          sheet_.rows().back().cells[columns_.id].text,
          hand_ins_.empty() ? "" : hand_ins_.begin()->first);
    }
    for (const auto& [id, submissions] : hand_ins_) {
      if (!matched_.contains(id))
        listed_["hand-ins with no student"].push_back(submissions[0]->name);
    }
    std::ranges::copy(scorer_.warnings(), std::back_inserter(filled_.warnings));
    for (const auto& [what, names] : listed_)
      filled_.warnings.push_back(fmt::format("{}: {}", what, fmt::join(names, "; ")));
    filled_.column = sheet_.headings()[columns_.score].text;
    filled_.text = sheet_.text();
    return std::move(filled_);
  }

 private:
  ScoreOptions with_points(ScoreOptions scoring) {
    const std::optional<double> maximum = number_in(columns_.maximum);
    if (!scoring.points && !(maximum > 0.0)) {
      throw UsageError(
          "{}: found '{}' in {}, expected the maximum score, such as 20.00; correct that, or give "
          "--points",
          sheet_.path().string(), columns_.maximum,
          options_.is_moodle ? "the column after the grade" : "the row 'Points Possible'");
    }
    if (scoring.points && maximum && scoring.points != maximum) {
      filled_.warnings.push_back(fmt::format("--points is {:g}, but the column's maximum is {:g}",
                                             *scoring.points, *maximum));
    }
    if (!scoring.points) scoring.points = maximum;
    return scoring;
  }

  /// Both tools keep two decimals.
  std::string spelled(double points) const {
    std::string text = fmt::format("{:.2f}", points);
    text[text.size() - 3] = decimal_mark_;
    return text;
  }

  std::string id_of(const Sheet::Row& row) const {
    const std::string& cell = row.cells[columns_.id].text;
    return options_.is_moodle ? std::string(id_in(cell)) : cell;
  }

  void fill_row(const Sheet::Row& row) {
    const std::string id = id_of(row);
    const std::string student = fmt::format("{} ({})", row.cells[columns_.name].text, id);
    const auto found = hand_ins_.find(id);
    if (found == hand_ins_.end())
      return listed_["students with no hand-in, left as they were"].push_back(student);
    matched_.insert(id);
    if (found->second.size() > 1)
      return listed_["students with several hand-ins, left as they were"].push_back(student);
    const std::optional<double> points = scorer_.points_of(*found->second[0]);
    if (!points) return;
    const Sheet::Cell& cell = row.cells[columns_.score];
    const std::string text = spelled(*points);
    if (number_in(cell.text) == number_in(text)) return;
    if (!cell.text.empty() && !options_.replaces_scores) {
      return listed_["scores that were kept, as --replace-scores is not given"].push_back(
          fmt::format("{} has {} and earns {}", student, cell.text, text));
    }
    sheet_.set(cell, text);
    ++filled_.scores;
  }

  const RosterOptions& options_;
  FilledRoster filled_;
  Sheet sheet_;
  char decimal_mark_ = decimal_mark_of(sheet_);
  RosterColumns columns_;
  ScoreOptions scoring_;
  Scorer scorer_;
  std::map<std::string, std::vector<const GradedSubmission*>> hand_ins_;  ///< By id.
  std::set<std::string> matched_;
  std::map<std::string_view, std::vector<std::string>> listed_;
};

}  // namespace

FilledRoster fill_roster(const GradeResult& grade, const ScoreOptions& scoring,
                         const RosterOptions& options) {
  return RosterFiller(grade, scoring, options).fill();
}

}  // namespace gridjudge
