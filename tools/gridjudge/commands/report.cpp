#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "options.hpp"
#include "output.hpp"

namespace gridjudge::cli {
namespace {

ExitCode run_report(const Arguments& arguments) {
  const std::string format = arguments.text("format");
  require_format(arguments, {"points", "scoring", "late-penalty"},
                 {"html", "csv", "canvas", "moodle", "feedback", "gradescope"});
  require_format(arguments, {"roster", "column", "replace-scores"}, {"canvas", "moodle"});
  require_format(arguments, {"reveal", "no-counterexamples"}, {"feedback", "gradescope"});
  require_format(arguments, {"visibility"}, {"gradescope"});
  if (is_among(format, {"canvas", "moodle"}) && !arguments.has("roster"))
    throw UsageError("--format {} needs --roster, the CSV that the course's gradebook exports",
                     format);
  const auto [files, summary, warnings] =
      jobs::render({.report = arguments.operands()[0],
                    .format = format,
                    .scoring = score_options(arguments),
                    .roster = {arguments.text("roster"), format == "moodle",
                               arguments.text("column"), arguments.has("replace-scores")},
                    .feedback = {arguments.has("reveal"), !arguments.has("no-counterexamples")},
                    .visibility = arguments.text("visibility", "visible"),
                    .out = arguments.text("out"),
                    .force = arguments.force()});
  warn_of(warnings);
  // On standard error, because --out may be standard output.
  print_error(files.size() == 1 ? fmt::format("Wrote {}{}{}", files[0].string(),
                                              summary.empty() ? "" : ", with ", summary)
                                : fmt::format("Wrote {} under {}", counted(files.size(), "file"),
                                              arguments.text("out")));
  return ExitCode::ok;
}

}  // namespace

Command report_command() {
  return {
      .name = "report",
      .summary = "Render a JSON report as a page, a gradebook or for another tool",
      .operands = {"FILE"},
      .description =
          "html makes one page that works offline, for any report. csv makes a table for Excel. "
          "junit makes XML for CI.\n"
          "canvas and moodle make an upload from the course's own export. It gives each student or "
          "group their score, and changes nothing else in the gradebook.\n"
          "feedback writes a page for each student into the folder or .zip at PATH. gradescope "
          "writes PATH/SUBMISSION/results.json; for one submission, PATH may be the .json file "
          "itself. Of the hidden cases, both show the grade and no more.",
      .options = {{"format", "html|csv|junit|canvas|moodle|feedback|gradescope", "what to make",
                   true},
                  {"out", "PATH", "where to write it", true},
                  kPointsOption,
                  kScoringOption,
                  {"late-penalty", "PERCENT", "how much of its score late work loses"},
                  {"roster", "CSV", "Canvas's gradebook export, or Moodle's grading worksheet"},
                  {"column", "NAME", "the roster's column for the scores, if it has several"},
                  {"replace-scores", "", "also replace the scores that the roster has already"},
                  {"reveal", "", "after the deadline: show students the hidden cases too"},
                  kNoCounterexamplesOption,
                  kVisibilityOption,
                  kReplaceOption},
      .examples =
          {"gridjudge report class.json --format html --out class.html",
           "gridjudge report class.json --format canvas --roster Grades.csv --out upload.csv",
           "gridjudge report class.json --format feedback --points 20 --out feedback.zip"},
      .run = run_report};
}

}  // namespace gridjudge::cli
