#include "results.hpp"

namespace gridjudge::cli {

Command merge_command() {
  return {.name = "merge",
          .summary = "Join the reports of --shard runs",
          .operands = {"FILE..."},
          .description =
              "Joins the reports that `run` or `grade` wrote with --shard 1/N to N/N, given in any "
              "order. The report and the exit code are those that one call would have given, "
              "timings aside.\n"
              "A shard that is missing, given twice, or made from other data or options is named, "
              "and the exit code is 2.",
          .options = {kReportOption, kReplaceOption},
          .examples = {"gridjudge merge shard-*.json --report grades.json"},
          .run = [](const Arguments& arguments) {
            const Words& files = arguments.operands();
            return show(jobs::merge({{files.begin(), files.end()}, arguments.report()}));
          }};
}

}  // namespace gridjudge::cli
