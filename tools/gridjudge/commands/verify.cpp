#include "options.hpp"
#include "results.hpp"

namespace gridjudge::cli {

Command verify_command() {
  return {
      .name = "verify",
      .summary = "Check a package's data and example submissions",
      .operands = {"PACKAGE"},
      .description =
          "Runs the package's input validators on its inputs and its output validator on the "
          "stored "
          "answers, and holds each example submission against its folder. It prints a table of "
          "submissions by cases, and how near the runs come to the time limit.\n"
          "It exits with 1 if anything is wrong, such as an invalid input or a wrong solution that "
          "passes.",
      .options = with_judge_options({{"all", "", "run on after a submission has clearly timed out"},
                                     kReportOption,
                                     kReplaceOption,
                                     kThreadsOption}),
      .examples = {"gridjudge verify problems/vacuum"},
      .run = [](const Arguments& arguments) {
        return show(jobs::verify({.package = arguments.operands()[0],
                                  .judging = judge_choice(arguments),
                                  .every_case = arguments.has("all"),
                                  .report = arguments.report()}));
      }};
}

}  // namespace gridjudge::cli
