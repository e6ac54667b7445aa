#include "options.hpp"
#include "results.hpp"

namespace gridjudge::cli {

Command check_command() {
  return {
      .name = "check",
      .summary = "Say whether one program is right, and if not, why",
      .operands = {"PROBLEM", "SOURCE"},
      .description =
          "Builds SOURCE, a source file or a folder that holds one program, and runs it in a "
          "sandbox: on the problem's own cases, and then on fresh ones until the budget is spent. "
          "It needs no dataset.\n"
          "Unless the problem is built-in, the fresh cases go from small to the largest, and then "
          "come the cases that `suite` writes for the same seed. Their search can take a minute "
          "the first time, and a budget below 6 leaves it out.\n"
          "A failure is reduced to a smallest input with the same verdict. If the program's "
          "answers are those of a known mistake, that mistake is named. A crash is traced to its "
          "line, and C and C++ are also run with sanitizers, to find undefined behaviour.\n"
          "The exit code is 0 if every case passed, and 1 if one failed or the build did.",
      .options = with_judge_options(
          {{"budget", "SECONDS", "one core's time for fresh cases (default: 6)"},
           {"fix", "",
            "look for one small edit that mends it, and show a diff; SOURCE stays as it is"},
           {"fix-budget", "SECONDS", "one core's time for that search (default: 60)"},
           kSeedOption,
           kReportOption,
           kReplaceOption,
           kThreadsOption}),
      .examples = {"gridjudge check snake snake.cpp --fix",
                   "gridjudge check 17780 Main.java --budget 30 --seed 7",
                   "gridjudge check my-package student.py"},
      .run = [](const Arguments& arguments) {
        const double fix_seconds = arguments.decimal("fix-budget", 0, 86'400).value_or(60);
        const bool wants_fix = arguments.has("fix") || arguments.has("fix-budget");
        return show(jobs::check(
            {.problem = *chosen_problem(arguments),
             .source = arguments.operands()[1],
             .seed = arguments.seed(),
             .budget_seconds = arguments.decimal("budget", 0, 86'400).value_or(jobs::kCheckSeconds),
             .fix_seconds = wants_fix ? std::optional(fix_seconds) : std::nullopt,
             .report = arguments.report()}));
      }};
}

}  // namespace gridjudge::cli
