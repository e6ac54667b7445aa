#include "results.hpp"

namespace gridjudge::cli {

Command run_command() {
  return {
      .name = "run",
      .summary = "Solve a dataset and check its stored answers",
      .operands = {"DATASET"},
      .description =
          "Validates and solves every case, and compares the result with the stored answer. "
          "The exit code is 1 if an answer differs or a case is invalid.\n"
          "DATASET is a folder with inputs.txt and answers.txt, or with NAME.in beside NAME.ans "
          "or NAME.out, such as a Kattis package or an oj folder.",
      .options = with_build_options({kProblemOption, kReportOption, kReplaceOption, kEngineOption,
                                     kShardOption, kThreadsOption}),
      .examples = {"gridjudge run data",
                   "gridjudge run my-tests --problem snake --report run.json"},
      .run = [](const Arguments& arguments) {
        return show(jobs::run({chosen_dataset(arguments), arguments.method(), arguments.shard(),
                               arguments.report()}));
      }};
}

}  // namespace gridjudge::cli
