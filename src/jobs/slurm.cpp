#include "core/files/atomic_file.hpp"
#include "core/system/bundle.hpp"
#include "core/text/characters.hpp"
#include "core/text/numbers.hpp"
#include "jobs/jobs.hpp"

namespace gridjudge::jobs {
namespace {

constexpr std::string_view kMergeExitFile = "merge.exit";
constexpr std::string_view kMergeLog = "merge.log";

/// A request whose report has its path.
struct SlurmJob : SlurmRequest {
  /// Holds the two scripts, and each shard's report, journal and log.
  fs::path folder() const { return report.path.native() + ".shards"; }
};

/// The new job's id, or nothing. With --wait, the exit code is the job's and says nothing of this.
std::string sbatch(const SlurmJob& job, const Words& defaults, const Words& fixed,
                   std::string_view log, std::string_view script) {
  const fs::path folder = fs::absolute(job.folder());
  std::string log_folder;
  for (const char letter : folder.native()) log_folder.append(letter == '%' ? 2 : 1, letter);
  // Of two options with one name, sbatch obeys the later.
  Words command = joined({"sbatch", "--parsable", "--requeue", "--open-mode=append"}, defaults);
  for (const std::string& option : job.sbatch_options) command.push_back("--" + option);
  command = joined(command, fixed);
  command.push_back(fmt::format("--output={}/{}", log_folder, log));
  command.push_back(folder / script);
  const std::string printed = output_of(command);
  const std::string id = printed.substr(0, printed.find_first_of(";\n"));
  return parse_number<std::uint64_t>(id) ? id : "";
}

std::string script_start() {
  return fmt::format("#!/bin/sh\ncd {} || exit 3\ngridjudge={}\n",
                     shell_words({fs::current_path()}), shell_words({own_command()}));
}

std::string task_script(const SlurmJob& job) {
  // Our options come first, where no list or `--` of the user's can swallow them.
  return fmt::format(
      "{}exec \"$gridjudge\" {} --shard \"$SLURM_ARRAY_TASK_ID/{}\"{}{} \\\n"
      "  --report {}\"$SLURM_ARRAY_TASK_ID.json\" \\\n  {}\n",
      script_start(), job.call[0], job.shards,
      job.threads ? "" : " --threads \"${SLURM_CPUS_PER_TASK:-1}\"",
      job.resumable ? " ${SLURM_RESTART_COUNT:+--resume}" : "",
      shell_words({job.folder() / "shard-"}), shell_words({job.call.begin() + 1, job.call.end()}));
}

std::string merge_script(const SlurmJob& job) {
  return fmt::format(
      "{}\"$gridjudge\" merge --report {}{} -- {}*.json\ncode=$?\necho $code >{}\nexit $code\n",
      script_start(), shell_words({job.report.path}), job.report.force ? " --force" : "",
      shell_words({job.folder() / "shard-"}), shell_words({job.folder() / kMergeExitFile}));
}

/// Writes the scripts, and removes the results of an earlier job but for its journals.
void prepare_folder(const SlurmJob& job) {
  const fs::path folder = job.folder();
  if (fs::absolute(folder).native().find('\\') != std::string::npos) {
    throw UsageError(
        "{}: Slurm cannot write logs to a path with a backslash; give another --report",
        fs::absolute(job.report.path).string());
  }
  create_folders(folder);
  // An old report would stand in for a task that fails this time.
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename();
    if (name.starts_with("shard-") && (name.ends_with(".json") || name.ends_with(".log"))) {
      fs::remove(entry);
    }
  }
  fs::remove(folder / kMergeLog);
  fs::remove(folder / kMergeExitFile);
  write_file_atomically(folder / "shard.sh", task_script(job));
  write_file_atomically(folder / "merge.sh", merge_script(job));
}

std::string submit_array(const SlurmJob& job) {
  std::string id =
      sbatch(job,
             {"--job-name=gridjudge-" + job.call[0], fmt::format("--array=1-{}", job.shards),
              fmt::format("--cpus-per-task={}", job.threads.value_or(1))},
             {}, "shard-%a.log", "shard.sh");
  if (!id.empty()) return id;
  throw UsageError("sbatch refused the job array; adjust --shards or --sbatch to your cluster");
}

std::string submit_merge(const SlurmJob& job, const std::string& array_id) {
  // Not afterok: a shard that finds a wrong answer exits with 1, and merge names one that died.
  Words fixed{"--cpus-per-task=1", "--dependency=afterany:" + array_id};
  if (job.wait) fixed.emplace_back("--wait");
  std::string id = sbatch(job, {"--job-name=gridjudge-merge"}, fixed, kMergeLog, "merge.sh");
  if (!id.empty()) return id;
  output_of({"scancel", array_id});
  throw UsageError("sbatch refused the merge, so job {} was cancelled; try fewer --shards",
                   array_id);
}

}  // namespace

SlurmResult submit_to_slurm(const SlurmRequest& request) {
  const SharedProblem opened = request.dataset.open_problem();
  const Dataset dataset =
      Dataset::open(request.dataset.folder_of_cases(), opened ? &opened->problem() : nullptr);
  if (request.submissions.empty()) {
    if (!holds_package(dataset.folder())) dataset.required_problem();
  } else {
    find_submissions(request.submissions);
  }
  if (find_on_path("sbatch").empty()) {
    throw UsageError("sbatch is not on the PATH; run this on a login node of a Slurm cluster");
  }
  SlurmJob job{request};
  job.report.path = ReportFile(request.report, request.call[0]).path();
  prepare_folder(job);
  const std::string array_id = submit_array(job);
  request.on_array_submitted(array_id, job.folder());
  SlurmResult result{submit_merge(job, array_id), job.report.path, job.folder()};
  if (job.wait && fs::exists(job.folder() / kMergeExitFile)) {
    result.exit_code = parse_number<int>(trim(read_file(job.folder() / kMergeExitFile, kKiB)));
    result.merge_log = read_file(job.folder() / kMergeLog, 1024 * kMiB);
  }
  return result;
}

}  // namespace gridjudge::jobs
