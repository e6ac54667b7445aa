#include "options.hpp"
#include "results.hpp"

namespace gridjudge::cli {

Command audit_command() {
  return {
      .name = "audit",
      .summary = "Say how strong a dataset is",
      .operands = {"DATASET"},
      .description =
          "Plays every case with each known fault, and says which faults the dataset catches "
          "and with how many cases, which events and limits it reaches or misses, which cases "
          "repeat, and how the answers spread. It reads both layouts, whoever made them. For a "
          "package, the faults are mutants of its solution and its wrong solutions.\n"
          "It exits with 1 if a case is invalid or a stored answer is wrong. A dataset that is "
          "only weak exits with 0.",
      .options = with_build_options({kProblemOption,
                                     {"all", "", "list every coverage point, reached or missed"},
                                     kReportOption,
                                     kReplaceOption,
                                     kThreadsOption}),
      .examples = {"gridjudge audit datasets/samples/3190 --problem snake"},
      .run = [](const Arguments& arguments) {
        return show(jobs::audit({chosen_dataset(arguments), arguments.report()}),
                    arguments.has("all"));
      }};
}

}  // namespace gridjudge::cli
