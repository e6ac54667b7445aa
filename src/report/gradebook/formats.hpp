#pragma once

#include "report/feedback.hpp"
#include "report/report.hpp"

namespace gridjudge {

/// A report's main table, as Excel opens it: UTF-8 with a byte order mark, CRLF, and no text that
/// would run as a formula. For a grade report it is the gradebook.
std::string report_csv(const Report& report, const ScoreOptions& scoring = {});

/// JUnit XML for a report of any kind that passes or fails, which is all but bench.
std::string report_junit(const Report& report);

/// One student's results.json. A submission that has no score gets none, not a zero.
std::string gradescope_results(const Feedback& feedback, std::string_view visibility);

struct RosterOptions {
  fs::path file;
  bool is_moodle = false;  ///< Otherwise it is Canvas's.
  std::string column;      ///< Optional.
  bool replaces_scores = false;
};

struct FilledRoster {
  std::string text;
  std::string column;
  std::size_t scores = 0;
  std::vector<std::string> warnings;  ///< They list everybody who was left as they were.
};

/// What to upload to a course tool: the parts of its own export that carry the new scores, and
/// nothing that could change another cell.
FilledRoster fill_roster(const GradeResult& grade, const ScoreOptions& scoring,
                         const RosterOptions& options);

}  // namespace gridjudge
