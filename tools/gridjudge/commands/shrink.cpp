#include "options.hpp"
#include "results.hpp"

namespace gridjudge::cli {

Command shrink_command() {
  return {
      .name = "shrink",
      .summary = "Make an input on which a program fails as small as it can be",
      .operands = {"PROBLEM", "SOURCE", "INPUT"},
      .description =
          "Builds SOURCE and runs it on INPUT, a file with one valid case. If it fails there, the "
          "input is reduced to a smallest valid one with the same verdict, and explained as by "
          "`check`, whose report it writes. INPUT stays as it is.\n"
          "The exit code is 0 if the program passes INPUT, 1 if it fails or the build does, and 2 "
          "if INPUT is invalid.",
      .options = with_judge_options(
          {{"budget", "SECONDS", "one core's time for shrinking, at most (default: 60)"},
           kReportOption,
           kReplaceOption,
           kThreadsOption}),
      .examples = {"gridjudge shrink my-package mine.cpp big.in"},
      .run = [](const Arguments& arguments) {
        if (arguments.operands()[2].empty())
          throw UsageError("INPUT: found nothing, expected a file");
        return show(
            jobs::check({.problem = *chosen_problem(arguments),
                         .source = arguments.operands()[1],
                         .input = arguments.operands()[2],
                         .budget_seconds = arguments.decimal("budget", 0, 86'400).value_or(60),
                         .report = arguments.report()}));
      }};
}

}  // namespace gridjudge::cli
