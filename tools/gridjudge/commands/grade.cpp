#include "options.hpp"
#include "output.hpp"
#include "results.hpp"

namespace gridjudge::cli {
namespace {

ExitCode run_grade(const Arguments& arguments) {
  const std::vector<fs::path> submissions = submission_paths(arguments);
  if (submissions.empty()) throw UsageError("give either --outputs PATH... or --programs PATH...");
  const bool programs = arguments.has("programs");
  for (const char* option :
       {"time-limit", "memory-limit", "output-limit", "total-time", "stop-on-fail"}) {
    if (!programs && arguments.has(option))
      warn(fmt::format("--{} applies only to --programs", option));
  }
  const std::optional<double> total_seconds = arguments.decimal("total-time", 1, 86'400);
  return show(jobs::grade({.dataset = chosen_dataset(arguments),
                           .kind = programs ? SubmissionKind::programs : SubmissionKind::outputs,
                           .submissions = submissions,
                           .shard = arguments.shard(),
                           .explain = arguments.has("explain"),
                           .resume = arguments.has("resume"),
                           .stop_on_fail = arguments.has("stop-on-fail"),
                           .one_student = arguments.has("one-student"),
                           .late = arguments.has("late"),
                           .total_seconds = total_seconds,
                           .encoding = arguments.text("encoding"),
                           .report = arguments.report()}));
}

}  // namespace

Command grade_command() {
  return {
      .name = "grade",
      .summary = "Grade a class's outputs or programs",
      .operands = {"DATASET"},
      .description =
          "Grades each submission on every case of DATASET, and prints a table of verdicts. A PATH "
          "that is a file is one submission; in a folder or a zip, such as a Canvas or Moodle "
          "download, each entry is one.\n"
          "An output is a file with one answer a line, or a folder of NAME.out files. A program is "
          "a source file, or a folder that holds one program, in C, C++, Java, Python or another "
          "of "
          "the languages in docs/reference/languages.md. Programs are built and run in a sandbox.\n"
          "A DATASET that is a Kattis package is judged by its own limits, validator and groups.\n"
          "The exit code is 0 when every submission got a verdict, whichever it was.",
      .options = with_judge_options(
          {{"outputs", "PATH...", "submitted outputs: files, folders or zips"},
           {"programs", "PATH...", "submitted programs: files, folders or zips"},
           {"one-student", "", "take PATH as one student's files, not as a class"},
           {"encoding", "NAME", "of names and sources that are not UTF-8 (default: cp949)"},
           kProblemOption,
           {"tokens-only", "", "compare words and numbers alone, on whichever lines they stand"},
           {"float-tolerance", "E",
            "take numbers within E of the answer, absolutely or relatively"},
           {"checker", "PATH", "judge outputs with a Kattis output validator or a testlib checker"},
           kReportOption,
           kReplaceOption,
           kThreadsOption,
           kShardOption,
           {"explain", "", "give each failure a smallest failing input and its likely mistake"},
           {"resume", "", "keep what an earlier call finished, and its report's other rows"},
           {"late", "", "mark new and changed work as late, for `report --late-penalty`"},
           {"total-time", "SECONDS", "time on the clock for all the cases of one program"},
           {"stop-on-fail", "", "end each program at its first failing case"}}),
      .examples = {"gridjudge grade suite --programs submissions.zip",
                   "gridjudge grade suite --programs class/ --explain",
                   "gridjudge grade data --outputs answers/ --report grades.json",
                   "gridjudge grade kattis-package --programs class/",
                   "gridjudge grade tests --programs class/ --time-limit 2 --memory-limit 256"},
      .run = run_grade};
}

}  // namespace gridjudge::cli
