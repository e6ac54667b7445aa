#include "core/text/display.hpp"
#include "options.hpp"
#include "output.hpp"
#include "results.hpp"

namespace gridjudge::cli {
namespace {

Words passed_on(const Arguments& arguments, std::initializer_list<std::string_view> options) {
  Words words;
  for (const std::string_view option : options) {
    if (!arguments.has(option)) continue;
    words.push_back(fmt::format("--{}", option));
    words = joined(words, arguments.list(option));
  }
  return words;
}

ExitCode export_autograder(const Arguments& arguments) {
  const ExportResult result = jobs::write_autograder(
      {.dataset = chosen_dataset(arguments),
       .scoring = score_options(arguments),
       .grade_options =
           passed_on(arguments, {"time-limit", "memory-limit", "output-limit", "build-time-limit",
                                 "language", "no-warm", "tokens-only"}),
       .report_options =
           passed_on(arguments, {"points", "scoring", "visibility", "no-counterexamples"}),
       .total_seconds = arguments.integer("total-time", 1, 86'400).value_or(420),
       .zip = arguments.text("out"),
       .force = arguments.force()});
  print("{}: wrote an autograder with {}\n", printable(arguments.text("out")),
        counted(result.cases, "case"));
  warn_of(result.warnings);
  return ExitCode::ok;
}

ExitCode run_export(const Arguments& arguments) {
  require_format(arguments,
                 {"time-limit", "memory-limit", "output-limit", "total-time", "points", "scoring",
                  "visibility", "no-counterexamples", "tokens-only"},
                 {"gradescope"});
  if (arguments.text("format") == "gradescope") return export_autograder(arguments);
  const ExportFormat& format = find_export_format(arguments.text("format"));
  const std::string folder = arguments.text("out");
  const ExportResult result =
      jobs::export_to({chosen_dataset(arguments), format, folder, arguments.force()});
  if (result.check && result.check->tally.failed > 0) {
    const ExitCode code = show(*result.check);
    print_error("gridjudge: nothing was exported; correct or remove the cases that failed");
    return code;
  }
  print("{}: wrote {}{} in the {} format\n", printable(folder), counted(result.cases, "case"),
        result.samples > 0 ? " and " + counted(result.samples, "sample") : "", format.name);
  if (result.repeats > 0) {
    print("Left out {} that the package has already, as a sample or an earlier case\n",
          counted(result.repeats, "case"));
  }
  warn_of(result.warnings);
  return ExitCode::ok;
}

}  // namespace

Command export_command() {
  return {
      .name = "export",
      .summary = "Write a dataset for another judge, for Gradescope or as a handout",
      .operands = {"DATASET"},
      .description =
          "Writes the cases as another judge stores them. A Kattis package is complete: statement, "
          "limits, the official samples, DATASET as secret data, an input validator, an "
          "accepted solution, and wrong solutions that the cases catch. DOMjudge imports the "
          "format 'kattis'; 'kattis-2025' is version "
          "2025-09.\n"
          "The dataset is checked first. If a case is invalid or its answer is wrong, nothing is "
          "written and the exit code is 1.\n"
          "A handout has the inputs alone. For gradescope, PATH is a zip to upload as the "
          "autograder, which holds the dataset and gridjudge itself.",
      .options = with_judge_options(
          {{"format", "kattis|kattis-2025|oj|gradescope|handout", "what to make", true},
           {"out", "PATH", "the folder to write; for gradescope, the zip", true},
           {"tokens-only", "", "for gradescope: as the option of grade"},
           {"total-time", "SECONDS",
            "time on the clock for all the cases of one program (default: 420)"},
           kPointsOption,
           kScoringOption,
           kVisibilityOption,
           kNoCounterexamplesOption,
           kProblemOption,
           kForceOption,
           kThreadsOption}),
      .examples = {"gridjudge export suite --format kattis --out snake",
                   "gridjudge export suite --format gradescope --points 20 --out autograder.zip",
                   "gridjudge export my-tests --problem 17780 --format oj --out practice"},
      .run = run_export};
}

}  // namespace gridjudge::cli
