#include <algorithm>

#include "core/text/display.hpp"
#include "options.hpp"
#include "output.hpp"

namespace gridjudge::cli {
namespace {

jobs::SlurmRequest request_for(const Words& call) {
  if (call[0] != "run" && call[0] != "grade") {
    throw UsageError("found '{}', expected the command to submit: run or grade", call[0]);
  }
  const Arguments inner(*std::ranges::find(all_commands(), call[0], &Command::name),
                        {call.begin() + 1, call.end()});
  if (inner.has(kShardOption.name) || inner.has(kReportOption.name)) {
    throw UsageError("each task sets its own --shard and --report; give --report before the `--`");
  }
  jobs::SlurmRequest request{call, chosen_dataset(inner), submission_paths(inner)};
  if (call[0] == "grade" && request.submissions.empty()) {
    throw UsageError("give grade either --outputs PATH... or --programs PATH...");
  }
  if (inner.has(kThreadsOption.name)) request.threads = inner.threads();
  request.resumable = inner.has("programs");
  return request;
}

ExitCode run_slurm(const Arguments& arguments) {
  jobs::SlurmRequest request = request_for(arguments.operands());
  request.shards = arguments.integer("shards", 1, 100'000).value_or(1);
  request.sbatch_options = arguments.list("sbatch");
  request.wait = arguments.has("wait");
  request.report = arguments.report();
  request.on_array_submitted = [&](const std::string& id, const fs::path& logs) {
    print("Submitted job {}: {}, with logs in {}\n", id, counted(request.shards, "shard"),
          printable(logs.native()));
  };
  const jobs::SlurmResult result = jobs::submit_to_slurm(request);
  if (!request.wait) {
    print("Submitted job {}: the merge, which will write {}\n", result.merge_id,
          printable(result.report.native()));
    return ExitCode::ok;
  }
  print_text(printable_lines(result.merge_log));
  const auto code = ExitCode(result.exit_code.value_or(static_cast<int>(ExitCode::our_failure)));
  if (code <= ExitCode::something_wrong) return code;
  throw MachineError("the job did not finish cleanly; see the logs in {}", result.logs.string());
}

}  // namespace

Command slurm_command() {
  return {
      .name = "slurm",
      .summary = "Submit run or grade to a Slurm cluster",
      .operands = {"COMMAND..."},
      .description =
          "Submits COMMAND, a `run` or `grade` call given after `--`, as a job array of shards, "
          "and a merge that waits for them. A task that Slurm requeues resumes its grading. "
          "COMMAND's --threads is the count of CPUs for each task (default: 1).\n"
          "The nodes must see gridjudge, the data and the report's folder under the same paths. "
          "Scripts, logs and the shards' reports go in FILE.shards, beside the report.",
      .options = {{"shards", "N", "the count of tasks", true},
                  kReportOption,
                  kReplaceOption,
                  {"sbatch", "OPTION...",
                   "options for sbatch without their dashes, such as partition=short time=30"},
                  {"wait", "", "wait for the merge, and give its summary and exit code"}},
      .examples = {"gridjudge slurm --shards 16 --wait -- grade suite --programs class.zip",
                   "gridjudge slurm --shards 8 --sbatch mem=4G -- run data --threads 4"},
      .run = run_slurm};
}

}  // namespace gridjudge::cli
